import { describe, expect, test } from 'vitest';
import { MINUTE } from '../../src/app/time.ts';
import { pressAll } from '../support/lines.ts';
import { moveLabels } from '../support/player.ts';
import { damage, refs } from '../support/records.ts';
import { setUp } from './setup.ts';

describe('a damaged record', () => {
  test.each([refs.presence().key, refs.uptime().key, refs.channel().key, 'sweep'])(
    '%s stops no other game, and is logged once in a while',
    async (key) => {
      const { ann, chat, store, pass, problems } = await setUp({ expectsProblems: true });
      await ann.run('admin daily', { time: '10' });
      await store.update(key, () => ({ save: { v: 'damaged' }, result: undefined }));
      for (let minute = 0; minute < 10; minute++) await pass(MINUTE);
      expect((await ann.run('new', { deal: '1' })).text).toContain('Deal 1');
      expect((await ann.run('stats')).text).toContain('Played: 0');
      expect((await ann.run('table')).text).toContain('Shared table');
      expect((await chat.join('Bob', { channel: 'random' }).run('daily')).text).toContain('Daily');
      expect(problems).toEqual([expect.stringContaining(key)]);
    },
  );

  test.each([
    ['new', 'finished:chat:space:', 'You gave up'],
    ['daily', refs.channel().key, 'You gave up'],
    ['table', refs.player().key, 'ended'],
  ] as const)(
    'lets a game of /yukon %s be ended, though it is %s',
    async (command, key, ending) => {
      const { ann, store } = await setUp({ expectsProblems: true });
      const { main } = await ann.run(command);
      const damaged = command === 'new' ? key + main.buttons[0].id.split(':')[2] : key;
      await store.update(damaged, () => ({ save: { v: 99 }, result: undefined }));
      await (command === 'table' ? pressAll(ann, ['End', 'Yes, end it']) : ann.giveUp());
      expect((await ann.messages()).map(({ text }) => text).join()).toContain(ending);
      expect(await store.get(damaged)).toEqual({ v: 99 });
    },
  );

  const DAMAGE = {
    'a move that is not legal': (game: any) => (game.history.turns[0] = 'KS>F'),
    'an undone move that is not legal': (game: any) => game.history.turns.push('2D>F 2D>F'),
    'a move that is no move': (game: any) => (game.history.turns[0] = '??'),
    'a deal with a card missing': (game: any) => (game.history.dealt += ' / -'),
    'a missing field': (game: any) => delete game.spent,
  };
  const KINDS = [
    ['new', refs.player().key, (record: any) => record.casual.game],
    ['daily', refs.daily().key, (record: any) => record.games[0].game],
    ['table', refs.table().key, (record: any) => record.game],
  ] as const;

  describe.each(KINDS)('of a game begun by /yukon %s', (command, key, gameIn) => {
    test.each(Object.entries(DAMAGE))('with %s blocks no new game', async (_, damage) => {
      const { ann, store } = await setUp();
      await ann.run(command);
      await ann.press(moveLabels(ann.current)[0]);
      await store.update(key, (record) => {
        damage(gameIn(record));
        return { save: record, result: undefined };
      });
      expect((await ann.press('Hint')).text).toMatch(
        `damaged and I can't open it. /yukon ${command}`,
      );
      expect((await ann.type('undo')).text).toContain('damaged');
      const { main } = await ann.run(command);
      // A daily starts over with the moves that it had cost, so that damage buys no better result.
      const moves = command === 'daily' ? '2 moves' : '1 move';
      expect((await ann.press(moveLabels(main)[0], main)).text).toContain(moves);
    });
  });
});

test('a damaged record of a space does not fail the adapter that reports it', async () => {
  const { app, clock, store, problems } = await setUp({ expectsProblems: true });
  await damage(store, refs.presence(), 'damaged');
  await app.setPresence('chat', 'space', true, clock.now);
  expect(await store.get(refs.presence().key)).toBe('damaged');
  expect(problems).toEqual([expect.stringContaining(refs.presence().key)]);
});
