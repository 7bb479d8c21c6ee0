import { expect, test } from 'vitest';
import { GAMES_KEPT } from '../../src/app/casual/earlier-games.ts';
import { HOUR, SECOND } from '../../src/app/time.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { mersenneTwister } from '../../src/engine/mersenne.ts';
import { dump, restore } from '../support/bot.ts';
import { dealIn, secretDeal, winningLabels } from '../support/lines.ts';
import { moveLabels, plainLabel } from '../support/player.ts';
import { refs } from '../support/records.ts';
import type { Shown } from '../support/surface.ts';
import { setUp } from './setup.ts';

// Bob owns every game, Ann is an admin, and Cat is a stranger. From each of several starts, all
// three press every button on offer, and then a seeded walk presses on through what comes of it.

const ROLES = ['Cat', 'Ann', 'Bob'] as const;
type Role = (typeof ROLES)[number];
type Records = Record<string, any>;

const WALK = 60;
const APOLOGY = /Sorry|can't read (?!them)|don't know that button/;

const casualGames = (player: any): any[] =>
  [player?.casual, ...(player?.earlier ?? [])].filter(Boolean);

function expectWithinRights(before: Records, after: Records, who: Role, label: string) {
  for (const other of ROLES.filter((role) => role !== who)) {
    for (const key of [refs.player(other).key, refs.daily(other).key])
      expect(after[key], key).toEqual(before[key]);
  }

  const [old, now] = [before, after].map((all) => casualGames(all[refs.player(who).key]));
  const lost = old.filter(({ game }) => !now.some((kept) => kept.game.id === game.id));
  for (const { game, counted } of lost) {
    expect(old).toHaveLength(GAMES_KEPT);
    if (counted && !game.gaveUp && !game.win) expect(label).toBe(wordsFor().buttons.dealAnyway);
  }

  const key = refs.channel().key;
  if (who !== 'Ann') expect(after[key]?.schedule).toEqual(before[key]?.schedule);

  const [table, next] = [before, after].map((all) => all[refs.table().key]);
  if (!table) return;
  if (next.game.id !== table.game.id)
    return expect(table.game.gaveUp || table.game.win).toBeTruthy();
  expect(next.movers).toHaveLength(next.game.history.turns.length);
  if (who === 'Ann' || who === table.starter) return;
  expect(next.game.gaveUp).toBe(table.game.gaveUp);
  const [from, to] = [table, next].map(({ game }) => game.history.cursor);
  const crossed = (to < from ? table : next).movers.slice(Math.min(from, to), Math.max(from, to));
  expect(crossed.filter((mover: string) => mover !== who)).toEqual([]);
}

const STARTS = ['fresh', 'under way', 'given up', 'won', 'past its day'] as const;

test.each(
  (['new', 'daily', 'table'] as const).flatMap((command, kind) =>
    STARTS.map((start, index) => ({ command, start, seed: 10 * kind + index })),
  ),
)('no button of /yukon $command, $start, does harm', async ({ command, start, seed }) => {
  const { ann, bob, chat, store, clock, pass } = await setUp();
  const people = { Ann: ann, Bob: bob, Cat: chat.join('Cat') };
  await pass(0);
  if (command === 'daily') await ann.run('admin daily', { time: '10' });
  await bob.run(command);
  const line = await winningLabels(
    command === 'daily' ? await secretDeal(store) : dealIn(bob.current.text),
  );
  const played = { fresh: 0, won: line.length }[start as string] ?? 3;
  for (const move of line.slice(0, played)) await bob.press(move);
  if (start === 'given up' && command !== 'table') await bob.giveUp();
  if (start === 'given up' && command === 'table') {
    await bob.press('End');
    await bob.press('Yes, end it');
  }
  // Short of the silence after which a table is anyone's.
  if (start === 'past its day') await pass(command === 'table' ? 23 * HOUR : 25 * HOUR);
  for (const role of ROLES) await people[role].run('help');

  async function press(who: Role, message: Shown, { id, label }: Shown['buttons'][number]) {
    const visible = await people[who].messages();
    // A private button cannot be seen by others, but is refused even so.
    const on = visible.find((each) => each.id === message.id) ?? visible.at(-1)!;
    clock.now += SECOND;
    const before = await dump(store);
    const answer = await people[who].click(id, on);
    expect(answer.text, `${who} pressed ${id}`).not.toMatch(APOLOGY);
    expectWithinRights(before, await dump(store), who, plainLabel(label));
    return answer.messages.filter(({ buttons }) => buttons.length > 0);
  }

  const origin = await dump(store);
  const offered = (await bob.messages()).filter(
    (message) => message.buttons.length > 0 && !message.text.includes('To win'),
  );
  const more = offered.flatMap(({ buttons }) => buttons).find(({ label }) => label === 'More');
  if (more) offered.push(...(await press('Bob', offered.at(-1)!, more)));
  const isSecondMove = (message: Shown, label: string) =>
    moveLabels(message).indexOf(plainLabel(label)) > 0;
  for (const message of offered) {
    for (const button of message.buttons.filter(({ label }) => !isSecondMove(message, label))) {
      for (const who of ROLES) {
        await press(who, message, button);
        await restore(store, origin);
      }
    }
  }

  const random = mersenneTwister([seed]);
  const pick = <T>(items: readonly T[]): T => items[random() % items.length];
  for (let step = 0; step < WALK; step++) {
    const message = pick(random() % 4 === 0 ? offered : offered.slice(-2));
    const who = pick([...ROLES, 'Bob', 'Bob'] as const);
    offered.push(...(await press(who, message, pick(message.buttons))));
  }
});
