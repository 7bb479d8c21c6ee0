import { createHash } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../src/app/time.ts';
import { dump } from '../support/bot.ts';
import { shown } from '../support/memory-chat.ts';
import { refs } from '../support/records.ts';
import { doomed, nearlyWin, setUpLeague } from './league-world.ts';

const FIRST = Date.parse('2027-03-01T10:00Z');
const PLAYERS = Array.from({ length: 30 }, (_, skill) => `P${String(skill).padStart(2, '0')}`);

/** The points of docs/daily.md, from a stored game. Nobody here gets 13 cards home and loses. */
function pointsFor({ win, par }: any): number {
  if (!win) return 2;
  return win.assisted ? 6 : Math.max(10, Math.min(30, 20 + par - win.spent));
}

// With MONTH_TRANSCRIPT=FILE, it also writes the channel out for reading.
test('a month with 30 players and many kills has one post a day, and true standings', async () => {
  const world = await setUpLeague('10:00 weekdays', { clock: { now: FIRST } });
  const { app, chat, store, clock, player, pass, board } = world;
  let draws = 0;
  const random = () => createHash('sha256').update(`${draws++}`).digest().readUInt32BE() / 2 ** 32;
  const say = (name: string, text: string) => player(name).send({ kind: 'text', text });
  const games: { name: string; date: string; points: number }[] = [];
  const transcript: string[] = [];
  let kills = 0;

  /** Runs `act` in a process that soon dies, and again in a healthy one if it did. */
  async function perilously(steps: number, act: (tick: () => Promise<void>) => Promise<void>) {
    const dying = await doomed(world, Math.floor(random() * steps));
    await act(dying.app.tick);
    chat.connect(app);
    if (!dying.state.died) return;
    kills++;
    await act(app.tick);
  }

  function recount(from: string, to: string, best = Infinity) {
    const scores = PLAYERS.map((name) => {
      const own = games.filter(
        (game) => game.name === name && game.date >= from && game.date <= to,
      );
      const points = own.map((game) => game.points).sort((a, b) => b - a);
      return { name, points: points.slice(0, best).reduce((a, b) => a + b, 0) };
    }).filter(({ points }) => points > 0);
    return scores.map(({ name, points }) => {
      const place = 1 + scores.filter((other) => other.points > points).length;
      return { name, place, line: `#${place} ${name} (you) · ${points} points` };
    });
  }

  async function expectStandings(period: string, rows: ReturnType<typeof recount>) {
    for (const { name, line } of rows) expect(await board(period, name)).toContain(line);
    const text = await board(period);
    expect(text).toContain(`${rows.length} players`);
    const places = rows.map(({ place }) => place).sort((a, b) => a - b);
    expect(text.match(/^#\d+/gm)).toEqual(places.slice(0, 10).map((place) => `#${place}`));
  }

  const dateOf = (day: number) => new Date(FIRST + day * DAY).toISOString().slice(0, 10);
  const dealt: string[] = [];
  for (let day = 0; day < 31; day++) {
    const date = dateOf(day);
    if (day % 7 < 5) {
      dealt.push(date);
      transcript.push(shown(chat.posts().at(-1)!).text);
      for (const [skill, name] of PLAYERS.entries()) {
        if (random() > 0.8) continue;
        const run = (text: string) =>
          random() < 0.06 ? perilously(5, () => say(name, text)) : say(name, text);
        const key = refs.daily(name).key;
        await run('daily');
        if (random() < 0.25 + skill / 45) {
          const overPar = Math.round(random() * 14 + 4 - skill / 2.5);
          await nearlyWin(store, key, { overPar, assisted: random() < 0.15 });
          await run('move ks empty');
        }
        const { game } = ((await store.get(key)) as any).games.at(-1);
        games.push({ name, date: game.id, points: pointsFor(game) });
      }
    }
    chat.room().splice(0, Infinity, ...chat.posts());
    await pass(11 * HOUR);
    if (day === 9) await expectStandings('week', recount(dateOf(7), date, 5));
    if (day === 28) await expectStandings('last-week', recount(dateOf(21), dateOf(27), 5));
    if (day === 30) await expectStandings('month', recount(dateOf(0), date));
    await pass(11 * HOUR);
    clock.now = FIRST + (day + 1) * DAY;
    for (let round = 0; round < 4; round++) {
      await (round % 2 === 0 ? perilously(12, (tick) => tick()) : app.tick());
      clock.now += 3 * MINUTE;
    }
    await app.tick();
  }

  const season = recount(dateOf(0), dateOf(30));
  await expectStandings('all', season);
  const champion = season.find(({ place }) => place === 1)!.name;
  expect(shown(chat.posts().at(-1)!).text).toContain(`Champion of March 2027: ${champion}`);
  expect(PLAYERS.indexOf(champion)).toBeGreaterThanOrEqual(20);
  expect((await player(champion).run('stats')).text).toContain('Seasons won: 1');

  // A kill between sending a post and recording it repeats the nonce, by which the copy is dropped.
  expect(new Set(chat.posts().map(({ nonce }) => nonce)).size).toBe(dealt.length + 1);
  expect((await dump(store))[refs.channel().key].dates).toEqual([...dealt, dateOf(31)]);
  expect(kills).toBeGreaterThan(40);
  const file = process.env.MONTH_TRANSCRIPT;
  const closed = chat.posts().map((post) => shown(post).text);
  if (file) writeFileSync(file, [...transcript, ...closed].join('\n\n'));
});
