import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '../../src/app/time.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { dump, restore } from '../support/bot.ts';
import { dealIn, pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { moveLabels, plainLabel } from '../support/player.ts';
import { setUp } from './setup.ts';

const KINDS = ['new', 'private', 'challenge', 'daily', 'table'] as const;
const STATES = ['fresh', 'under way', 'given up', 'won', 'a day after its win'] as const;

/** Ann has a board in that state, and an unfinished challenge set aside. Gives all its buttons. */
async function boardOf(kind: (typeof KINDS)[number], state: (typeof STATES)[number]) {
  const world = await setUp({ boardUrl: 'https://yukon.example/play' });
  const { ann, bob, store, clock } = world;
  for (const deal of kind === 'challenge' ? ['1', '617'] : ['1']) {
    await bob.run('new', { deal });
    await bob.giveUp();
    await ann.press('Take the challenge', (await bob.press('Challenge')).main);
  }
  if (kind === 'private') await ann.set('Make boards private');
  if (kind === 'daily') await ann.run('daily');
  else if (kind !== 'challenge') await ann.run(kind === 'table' ? kind : 'new', { deal: '617' });

  const line = await winningLabels(
    kind === 'daily' ? await secretDeal(store) : dealIn(ann.current.text),
  );
  await pressAll(ann, /wi|won/.test(state) ? line : line.slice(0, state === 'fresh' ? 0 : 2));
  if (state === 'given up')
    await (kind === 'table' ? pressAll(ann, ['End', 'Yes, end it']) : ann.giveUp());
  if (state === 'a day after its win') {
    clock.now += 25 * HOUR;
    await ann.run('board');
  }
  const board = ann.current;
  const laterMoves = moveLabels(board).slice(1);
  const buttons = board.buttons.filter(({ label }) => !laterMoves.includes(plainLabel(label)));
  if (buttons.some(({ label }) => label === 'More'))
    buttons.push(...(await ann.press('More')).main.buttons);
  return { ...world, board, ids: buttons.map(({ id }) => id) };
}

const CASES = KINDS.flatMap((kind) => STATES.map((state) => [kind, state] as const));

test.each(CASES)('each button of a board (%s, %s) speaks the chosen language', async (...of) => {
  const { ann, chat, store, clock, board, ids } = await boardOf(...of);
  const { tag } = wordsFor('de');
  await ann.click(`set:language:${tag}`);
  await ann.click(`space-set:language:${tag}`);
  const origin = await dump(store);
  for (const id of ids) {
    chat.views = [];
    await ann.click(id, board);
    expect(new Set(chat.views.map(({ language }) => language)), id).toEqual(new Set([tag]));
    await restore(store, origin);
    clock.now += MINUTE;
  }
});
