import { expect, test } from 'vitest';
import type { App } from '../../src/app/contract/app.ts';
import { DAY, MINUTE } from '../../src/app/time.ts';
import { pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { type MemoryChat, shown } from '../support/memory-chat.ts';
import { refs } from '../support/records.ts';
import { doomed, setUpLeague } from './league-world.ts';
import { setUp } from './setup.ts';

/** Runs a story once for each step at which it could crash. Returns how many there were. */
async function atEachStep(story: (step: number) => Promise<boolean>): Promise<number> {
  let step = 0;
  while (await story(step)) step++;
  return step;
}

async function recover({
  app,
  chat,
  pass,
}: {
  app: App;
  chat: MemoryChat;
  pass(ms: number): Promise<void>;
}) {
  chat.connect(app);
  for (let round = 0; round < 3; round++) await pass(3 * MINUTE);
}

test('a crash at any step of posting changes no deal, and every copy of the post works', async () => {
  let repeats = 0;
  const steps = await atEachStep(async (step) => {
    const world = await setUp();
    const { ann, chat, store, clock, pass } = world;
    await ann.run('admin daily', { time: '10' });
    await pass(MINUTE);
    clock.now += DAY;
    const { app, state } = await doomed(world, step);
    await app.tick();
    clock.now += 3 * MINUTE;
    await app.tick();
    const { days } = (await store.get(refs.channel().key)) as any;
    await recover(world);

    if (days.length === 2) expect(await secretDeal(store)).toBe(days[0].deal);
    const [yesterday, ...copies] = chat.posts();
    expect(shown(yesterday).text).toContain('closed');
    expect(new Set(copies.map(({ nonce }) => nonce)).size).toBe(1);
    repeats += copies.length - 1;
    const boards = [];
    for (const copy of copies)
      boards.push((await ann.press('Play', shown(copy))).main.picture!.alt);
    expect(new Set(boards).size).toBe(1);
    await pass(DAY);
    expect(chat.posts()).toHaveLength(copies.length + 2);
    return state.died;
  });
  expect(steps).toBeGreaterThan(8);
  // Only a crash between sending the post and recording it repeats it.
  expect(repeats).toBe(1);
});

test('a crash at any step of a winning move loses no result and counts none twice', async () => {
  const steps = await atEachStep(async (step) => {
    const world = await setUp();
    const { ann, chat, store, pass } = world;
    await ann.run('admin daily', { time: '10' });
    await ann.run('daily');
    const line = await winningLabels(await secretDeal(store));
    const board = (await pressAll(ann, line.slice(0, -1))).main;
    await pass(MINUTE);

    const { state } = await doomed(world, step);
    const wasShown = (await ann.press(line.at(-1)!, board)).text.includes('You won');
    await recover(world);
    if (!wasShown) await ann.press(line.at(-1)!, board);
    await pass(MINUTE);
    expect((await ann.run('leaderboard', { period: 'all' })).text).toMatch(
      /1 player\n#1 Ann \(you\) · \d+ points · 1 win in 1 day/,
    );
    expect((await ann.run('stats')).text).toMatch(/Played: 1 · Won: 1 .* Current streak: 1/);
    expect(shown(chat.posts()[0]).text).toContain(`#1 Ann · ${line.length} moves`);
    return state.died;
  });
  expect(steps).toBeGreaterThanOrEqual(3);
});

test('a crash at any step of closing a week counts no day twice, and gives one title', async () => {
  const steps = await atEachStep(async (step) => {
    const world = await setUpLeague('10:00', { clock: { now: Date.parse('2027-01-10T10:00Z') } });
    await world.win('Ann');
    await world.win('Bob', { overPar: 1 });
    await world.pass(MINUTE);
    world.clock.now += DAY;
    const { app, state } = await doomed(world, step);
    await app.tick();
    await recover(world);
    expect(world.post().text).toContain('Champion of the week of Mon 4 Jan: Ann, with 20 points');
    expect(await world.board('all')).toMatch(/2 players\n#1 Ann \(you\) · 20 .*\n#2 Bob · 19 /);
    expect((await world.ann.run('stats')).text).toContain('Weeks won: 1');
    return state.died;
  });
  expect(steps).toBeGreaterThan(8);
});
