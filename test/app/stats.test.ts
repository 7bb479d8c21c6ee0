import { describe, expect, test } from 'vitest';
import { addTallies } from '../../src/app/core/tally.ts';
import { ACCURACIES_KEPT } from '../../src/app/play/afterwards.ts';
import { deal } from '../../src/engine/deal.ts';
import { begin, moments } from '../../src/engine/history.ts';
import { visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { stuck } from '../../src/engine/stuck.ts';
import type { Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { aimlessGame } from '../coach/positions.ts';
import { dump } from '../support/bot.ts';
import { dealIn, pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import { labels, moveLabels, type Player } from '../support/player.ts';
import { edit, refs } from '../support/records.ts';
import { setUp } from './setup.ts';

const ANN = refs.player().key;
const coach = createLocalSolver();

async function win(player: Player, number: string) {
  const line = await winningLabels(number);
  const { main } = await player.run('move', { moves: line.join(', ') });
  return { board: main, moves: line.length };
}

async function parOf(number: string): Promise<number> {
  return ((await coach.rateDeal(BigInt(number), 'yukon')) as any).clicks.length;
}

describe('par', () => {
  test('is the same for a deal by level, by number, and in a challenge', async () => {
    const { ann, bob, chat } = await setUp();
    const { text } = await ann.run('new', { difficulty: 'easy' });
    const number = dealIn(text);
    const par = `par ${await parOf(number)}`;
    expect(text).toContain(par);
    const { board } = await win(ann, number);
    expect((await bob.press('Challenge', board)).text).toContain(par);
    const cat = chat.join('Cat');
    expect((await cat.run('new', { deal: number })).text).not.toContain('par');
    expect((await win(cat, number)).board.text).toContain(`(${par})`);
  });

  test('is missing from a deal that the coach loses', async () => {
    const { ann } = await setUp({ solver: { ...coach, rateDeal: async () => 'coach-loses' } });
    await ann.run('new', { deal: '21' });
    expect((await win(ann, '21')).board.text).toMatch(/You won in \d+ moves!/);
    expect((await ann.run('stats')).text).toMatch(/Best against par: none[^]*Unrated 1$/m);
  });

  test.each(['new', 'table'] as const)(
    'reaches /yukon %s late if the coach was busy',
    async (command) => {
      const { number, clicks } = (await coach.findDeal({ rules: 'yukon', from: 1n }))!;
      const solver: Solver = { ...coach, rateDeal: async () => undefined };
      const { ann, store } = await setUp({ solver });
      await ann.run(command, command === 'new' ? { deal: String(number) } : { difficulty: 'any' });
      if (command === 'table') {
        await edit(store, refs.table(), (save: any) => {
          Object.assign(save.game, {
            deal: String(number),
            history: begin(deal(number), 'yukon', true),
          });
        });
        await ann.run('table');
      }
      const [first, ...rest] = await winningLabels(String(number));
      await ann.press(first);
      solver.rateDeal = coach.rateDeal;
      expect((await pressAll(ann, rest)).text).toContain(`(par ${clicks.length})`);
    },
  );

  test("of a game from before the coach is kept, and never mixed with the coach's", async () => {
    const { ann, bob, store } = await setUp();
    const number = dealIn((await ann.run('new')).text);
    await edit(store, refs.player(), ({ casual: { game } }: any) =>
      Object.assign(game, { par: 7, rating: undefined }),
    );
    const { board, moves } = await win(ann, number);
    const old = `Best against old par: +${moves - 7}`;
    expect(board.text).toContain('(par 7)');
    const { text } = await ann.run('stats');
    expect(text).toContain(old);
    expect(text).not.toContain('Best against par');

    const par = await parOf(number);
    expect((await bob.press('Challenge', board)).text).toContain(`par ${par}`);
    await win(bob, number);
    expect((await bob.run('stats')).text).not.toContain('old par');

    await ann.run('new', { deal: number });
    await win(ann, number);
    expect((await dump(store))[ANN].tallies.yukon).toMatchObject({
      best: moves - 7,
      bestAgainstCoach: moves - par,
    });
    expect((await ann.run('stats')).text).toMatch(/old par: \+[^]*Best against par: [-+]?\d/);
  });
});

describe('wins by difficulty', () => {
  test('count the unassisted ones first', async () => {
    const { ann, chat } = await setUp();
    await win(ann, dealIn((await ann.run('new', { difficulty: 'easy' })).text));
    const hard = dealIn((await ann.run('new', { difficulty: 'hard' })).text);
    await ann.press('Hint');
    await win(ann, hard);
    expect((await ann.run('stats')).text).toMatch(/Easy 1 · Medium 0 · Hard 1 \(1 assisted\)$/m);
    expect(chat.room().at(-1)!.view.picture!.drawing).toMatchObject({
      card: { wins: { rows: [{ all: 1 }, { all: 0 }, { unassisted: 0, all: 1 }] } },
    });
  });

  test("include dailies, whose par is the coach's", async () => {
    const { ann, store } = await setUp();
    await ann.run('daily');
    for (const label of await winningLabels(await secretDeal(store))) await ann.press(label);
    const { text } = await ann.run('stats');
    expect(text).toMatch(/Best against par: [-+]?\d[^]*(Easy|Medium|Hard) 1(?! \()/);
    expect(text).not.toMatch(/Unrated|old par/);
  });

  test('keep the fields of a later release', () => {
    const easy = { won: 1, unassisted: 1, later: true };
    const tally = { played: 1, won: 1, unassisted: 1, byRating: { easy }, later: true };
    expect(addTallies(tally, tally)).toMatchObject({
      later: true,
      byRating: { easy: { won: 2, later: true } },
    });
  });
});

describe('accuracy over time', () => {
  const scoring = (...scores: number[]): Solver => ({
    ...coach,
    accuracy: async () => scores.shift(),
  });
  const moveAndGiveUp = async (player: Player) => {
    await player.press(moveLabels(player.current)[0]);
    await player.giveUp();
  };

  const oneMoveFromStuck = () => {
    const lost = aimlessGame(617, RULES.yukon, 100, true);
    const at = moments(lost).findIndex(({ position }) => stuck(visible(position), RULES.yukon));
    return { ...lost, cursor: at - 1 };
  };

  test('counts each casual game and daily once, and none that was shared', async () => {
    const { ann, chat } = await setUp({ solver: scoring(60, 80, 1, 1) });
    await ann.run('new');
    await moveAndGiveUp(ann);
    await ann.press('Play on');
    await ann.giveUp();
    await ann.run('daily');
    await moveAndGiveUp(ann);
    await win(ann, dealIn((await ann.run('table')).text));

    expect((await ann.run('stats')).text).toContain('Accuracy: 70% over 2 recent games');
    expect(chat.room().at(-1)!.view.picture!.drawing).toMatchObject({
      card: { accuracy: { value: '70%', points: [0.6, 0.8] } },
    });
    await ann.set('Use text board');
    expect((await ann.run('stats')).text).toContain('oldest first: 60%, 80%.');
    expect((await ann.run('stats', { rules: 'alaska' })).text).not.toContain('Accuracy');
  });

  test.each(['new', 'daily'] as const)(
    'counts a game of /yukon %s that gets stuck, once',
    async (command) => {
      const { ann, store } = await setUp({ solver: scoring(40, 1, 1) });
      await ann.run(command);
      await store.update(command === 'new' ? ANN : refs.daily().key, (record: any) => {
        (record.casual ?? record.games[0]).game.history = oneMoveFromStuck();
        return { save: record, result: undefined };
      });
      await ann.type('redo');
      expect(labels(ann.current)).toContain('Restart');
      expect((await ann.run('stats')).text).toMatch(/Accuracy: 40%/);
      await ann.type('undo');
      await ann.type('redo');
      await ann.giveUp();
      expect((await ann.run('stats')).text).toMatch(/Accuracy: 40%/);
    },
  );

  test('counts a game that gets stuck by a click on a board that has to be recorded', async () => {
    const { ann, store } = await setUp({ solver: scoring(40) });
    await ann.run('new');
    await edit(store, refs.player(), ({ casual }: any) => {
      casual.game.history = oneMoveFromStuck();
      delete casual.message;
    });
    await ann.press('Redo');
    expect((await ann.run('stats')).text).toMatch(/Accuracy: 40%/);
  });

  test('keeps only the latest games', async () => {
    const { ann, store } = await setUp({ solver: scoring(99) });
    await ann.run('new');
    const full = Array.from({ length: ACCURACIES_KEPT }, (_, index) => index);
    await edit(store, refs.player(), (player: any) => (player.accuracy = { yukon: full }));
    await moveAndGiveUp(ann);
    expect((await dump(store))[ANN].accuracy.yukon).toEqual([...full.slice(1), 99]);
  });

  test('is worked out after the win is shown, and brings back nobody who has been forgotten', async () => {
    let shown = '';
    const accuracy = async () => {
      shown = (await ann.messages()).at(-1)!.text;
      await ann.run('forget');
      await ann.press('Delete everything');
      return 90;
    };
    const { ann, store } = await setUp({ solver: { ...coach, accuracy } });
    await win(ann, dealIn((await ann.run('new')).text));
    expect(shown).toContain('You won');
    expect(await dump(store, 'player:')).toEqual({});
  });
});
