import { describe, expect, test } from 'vitest';
import { playSecondPlayer } from '../../bench/support/second-player.ts';
import type { ReviewCard } from '../../src/app/contract/picture.ts';
import { DAY } from '../../src/app/time.ts';
import { deal } from '../../src/engine/deal.ts';
import { moments } from '../../src/engine/history.ts';
import { formatLine, parseMove } from '../../src/engine/notation.ts';
import { RULES } from '../../src/engine/rules.ts';
import type { Diagnosis, KeyMoment, Review, Solver } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { dump } from '../support/bot.ts';
import { trap } from '../support/fixtures.ts';
import { dealIn, pressAll, secretDeal, winningLabels } from '../support/lines.ts';
import type { MemoryChat } from '../support/memory-chat.ts';
import { type Answer, buttonOn, labels, moveLabels, type Player } from '../support/player.ts';
import { refs } from '../support/records.ts';
import { setUp } from './setup.ts';

const coach = createLocalSolver();
const OTHER = parseMove('TS>3')!;

type Kinds = Record<number, KeyMoment['kind']>;

/** A coach whose review has these moments, by index, whatever was played. */
function finding(kinds: Kinds, hindsight: Diagnosis = {}, more: Partial<Review> = {}): Solver {
  const review: Solver['review'] = async ({ history, peek }) => {
    const all = moments(history);
    const found = Object.entries(kinds).map(([at, kind]) => {
      const index = Number(at);
      const [played] = all[index + 1].last!.moves;
      const reason = { merit: { code: 'finishes' }, flaw: { code: 'blocks', card: played.card } };
      const rest = {
        ...(kind !== 'unlucky-card' && { better: played, line: [played] }),
        cards: kind === 'punished' ? [] : [played.card],
        reason,
      };
      return {
        kind,
        index,
        played,
        before: 0.71,
        after: 0.43 + index / 1000,
        ...rest,
      } as KeyMoment;
    });
    const chances = all.map((_, index) => 0.5 - index / 100);
    const peeked = peek ? { hindsight, cause: more.cause } : {};
    return {
      chances,
      kept: chances.slice(1),
      bestMoves: [],
      accuracy: 87,
      isSound: more.isSound ?? false,
      slips: [],
      moments: found,
      ...peeked,
    };
  };
  return { ...coach, review };
}

function cardIn(chat: MemoryChat): ReviewCard {
  const { drawing } = chat.room().at(-1)!.view.picture!;
  if (drawing.kind !== 'review') throw new Error(`A ${drawing.kind} is on show`);
  return drawing.card;
}

/** Plays the first moves on offer, and gives each board that one was played on. */
async function playSome(player: Player, turns: number) {
  const boards = [];
  for (let turn = 0; turn < turns; turn++) {
    boards.push(player.current);
    await player.press(moveLabels(player.current)[0]);
  }
  return boards;
}

async function playDeal21(player: Player, turns: number) {
  await player.run('new', { deal: '21' });
  await player.run('move', { moves: (await winningLabels('21')).slice(0, turns).join(', ') });
  await player.giveUp();
}

async function endTable(player: Player) {
  const board = player.current;
  await player.press('End');
  await player.press('Yes, end it');
  return player.reread(board);
}

describe('a review', () => {
  const THREE: Kinds = { 0: 'mistake', 2: 'unlucky-card', 3: 'punished' };
  const LOST_AT_4: Diagnosis = { lastWinnable: { index: 3, clicks: [OTHER] }, firstLost: 4 };

  test('opens at the move that lost, steps through its moments, and tells them apart', async () => {
    const { ann, chat } = await setUp({ solver: finding(THREE, LOST_AT_4) });
    await playDeal21(ann, 5);
    const { main } = await ann.press('Review');
    expect(main.text).toContain('Accuracy: 87%. It could be won until move 4.');
    expect(main.text).toMatch(/Move 4, .* bad luck: a sound move, but these cards punished it\./);
    expect(main.text).toMatch(/This would have won: .* lets every card go home\./);
    expect(labels(main)).toEqual([
      'Move 1: mistake',
      'Move 3: bad luck',
      'Show me',
      'Play on from here',
      'Back',
    ]);
    expect(cardIn(chat)).toMatchObject({
      chances: [0.5, 0.49, 0.48, 0.47, 0.46, 0.45],
      moments: [
        { move: 1, kind: 'mistake' },
        { move: 3, kind: 'bad-luck' },
        { move: 4, kind: 'bad-luck' },
      ],
      current: 4,
    });

    const unlucky = (await ann.press('Move 3: bad luck')).text;
    expect(unlucky).toMatch(
      /a sound move, but it turned up \S+\. That took your chance from 71% to 43%/,
    );
    expect(cardIn(chat).scene!.hint).toBeUndefined();

    const { text } = await ann.press('Move 1: mistake');
    expect(text).toMatch(
      /was a mistake: your chance fell from 71% to 43%\. Then .*\n.* leaves \S+ blocked\.\nBetter: /,
    );
    expect(text).toContain('Move 1 of 5');
    const [played] = ((await coach.solve(deal(21n), 'yukon')) as any).clicks;
    expect(cardIn(chat).scene).toMatchObject({ detail: 'Move 1 of 5', played, hint: played });
  });

  test('gives a player without pictures the same facts', async () => {
    const { ann } = await setUp({ solver: finding(THREE, LOST_AT_4) });
    await ann.set('Use text board');
    await playDeal21(ann, 3);
    const board = ann.current.text.slice(ann.current.text.indexOf('Home:'));
    await playDeal21(ann, 5);
    const { main } = await ann.press('Review');
    expect(main.picture).toBeUndefined();
    expect(main.text).toContain(board);
    expect(main.text).toMatch(/Chance of winning: 50% at the deal, .*45% after move 5\./);
  });

  test('counts moves as the board does when automatic moves are off', async () => {
    const { ann, chat } = await setUp();
    await ann.set('Turn automatic moves off');
    await ann.run('new');
    let clicks = 0;
    for (; !/Home: A/.test(ann.current.picture!.alt); clicks++) await ann.followHint();
    const count = Number(/(\d+) moves?/.exec((await ann.giveUp()).text)![1]);
    await ann.press('Review');
    expect(count).toBeLessThan(clicks);
    expect(cardIn(chat).chances).toHaveLength(count + 1);
  });

  test('keeps a winnable board among three moments, and warns of those after the loss', async () => {
    const hindsight = { lastWinnable: { index: 0, clicks: [OTHER] }, firstLost: 1 };
    const kinds: Kinds = { 1: 'mistake', 2: 'mistake', 3: 'mistake' };
    const { ann } = await setUp({ solver: finding(kinds, hindsight) });
    await playDeal21(ann, 5);
    const { main } = await ann.press('Review');
    expect(main.text).toMatch(/Before move 1, .* the game could be won\./);
    expect(main.text).not.toMatch(/mistake|already lost/);
    expect(labels(main).slice(0, -2)).toEqual(['Move 2: mistake', 'Move 3: mistake']);
    expect((await ann.press('Move 2: mistake')).text).toContain('already lost by then');
  });

  test.each([
    [{}, "I couldn't tell in time where this game can still be won."],
    [{ firstLost: 0 }, "This deal couldn't be won from the start."],
    [{ firstLost: 2 }, "It was lost by move 2, but I couldn't tell when."],
    [{ lastWinnable: { index: 0, clicks: [OTHER] } }, "I couldn't tell in time where"],
    [{ lastWinnable: { index: 0, clicks: [OTHER] }, firstLost: 2 }, 'It was lost by move 2, but'],
  ] as [Diagnosis, string][])('says no more than %j', async (hindsight, words) => {
    const { ann } = await setUp({ solver: finding({}, hindsight) });
    await playDeal21(ann, 2);
    const { text } = await ann.press('Review');
    expect(text).toContain(words);
    expect(text).not.toContain('until move');
  });

  test('marks the game as assisted, unless the coach gave no answer', async () => {
    let isBusy = true;
    const review: Solver['review'] = async (request) =>
      isBusy ? undefined : coach.review(request);
    const { ann } = await setUp({ solver: { ...coach, review } });
    await playDeal21(ann, 2);
    expect((await ann.press('Review')).text).toContain("I couldn't review this game just now");
    expect((await ann.press('Play on')).text).not.toContain('assisted');
    isBusy = false;
    await ann.giveUp();
    await ann.press('Review');
    await ann.press('Back');
    expect((await ann.press('Play on')).text).toContain('assisted');
  });

  test('answers a double tap twice, and the rewind button of the first release', async () => {
    const { ann } = await setUp();
    await ann.run('new', { deal: '21' });
    await ann.run('move', { moves: `${trap('21').line.join(' ')}, 2s home` });
    const over = (await ann.giveUp()).main;
    await Promise.all([ann.press('Review', over), ann.press('Review', over)]);
    const shown = await ann.reread(over);
    const released = buttonOn(shown, 'Play on from here').replace(/\.\d+$/, '');
    expect((await ann.click(released, shown)).text).toContain(
      'Went back 1 move. The game can be won from here.',
    );
  });
});

describe.each(['new', 'daily', 'table'] as const)('of a game begun by /yukon %s', (command) => {
  test('a review of the win changes nothing that is stored', async () => {
    const { ann, store, chat } = await setUp();
    const { text } = await ann.run(command);
    const number = command === 'daily' ? await secretDeal(store) : dealIn(text);
    const won = (await pressAll(ann, await winningLabels(number))).main;
    const before = await dump(store);
    const { main } = await ann.press('Review');
    expect(main.text).toMatch(/Accuracy: \d+%/);
    expect(cardIn(chat).chances.at(-1)).toBe(1);
    const forged = buttonOn(main, 'Back').replace('back', 'rewind');
    expect((await ann.click(forged, main)).text).toContain('That game is over');
    expect((await ann.press('Back', main)).main.text).toBe(won.text);
    expect(await dump(store)).toEqual(before);
  });

  test('Play on from here goes to the moment on show', async () => {
    const { ann, clock } = await setUp({ solver: finding({ 0: 'mistake', 1: 'mistake' }) });
    await ann.run(command);
    const boards = await playSome(ann, 3);
    const over = command === 'table' ? await endTable(ann) : (await ann.giveUp()).main;
    clock.now += DAY;
    await ann.press('Review', over);
    await ann.press('Move 2: mistake');
    const { main } = await ann.press('Play on from here');
    expect(main.text).toMatch(/assisted[^]*Went back 2 moves/);
    expect(main.picture!.alt).toBe(boards[1].picture!.alt);
    expect(moveLabels(main)).toEqual(moveLabels(boards[1]));
  });
});

test('an open daily is reviewed once the attempt has ended, with no way on and no new result', async () => {
  const { ann, store, clock } = await setUp({
    solver: finding({ 1: 'mistake' }, { firstLost: 0 }),
  });
  const results = async () => (await dump(store))[refs.daily().key].results;
  await ann.run('daily');
  await playSome(ann, 3);
  const playing = ann.current;
  const early = await ann.click(buttonOn(playing, 'Hint').replace('hint', 'review.1'));
  expect(early.text).toContain('Review waits until your attempt has ended');

  const over = (await ann.giveUp()).main;
  const before = await results();
  const { main } = await ann.press('Review');
  expect(main.text).toMatch(/shows once the day closes[^]*was a mistake/);
  expect(labels(main)).toEqual(['Back']);
  const forged = buttonOn(main, 'Back').replace('back', 'rewind.1');
  expect((await ann.click(forged, main)).text).toContain('attempt is over');
  expect((await ann.press('Back', main)).main.text).toBe(over.text);

  clock.now += DAY;
  expect((await ann.press('Review')).text).toContain("couldn't be won from the start");
  expect(await results()).toEqual(before);
});

describe('at a table', () => {
  test('anyone may review, but playing on takes authority', async () => {
    const { ann, bob } = await setUp({ solver: finding({ 1: 'mistake' }) });
    await ann.run('table');
    await playSome(ann, 3);
    const { main } = await bob.press('Review', await endTable(ann));
    expect((await bob.press('Play on from here')).text).toContain("Only the table's starter");
    expect((await ann.press('Play on from here', main)).text).toContain('1 move · assisted');
  });

  test('the last game is still reviewed, in private, once another has begun', async () => {
    const { ann, bob } = await setUp({ solver: finding({ 0: 'mistake', 1: 'mistake' }) });
    const number = dealIn((await ann.run('table')).text);
    await playSome(ann, 3);
    const over = await endTable(ann);
    const next = (await ann.press('New table', over)).main;
    const first = await bob.press('Review', over);
    expect(first).toMatchObject({ private: true, text: expect.stringContaining(`Deal ${number}`) });
    expect(labels(first.main)).toEqual(['Move 2: mistake', 'Show me']);
    const second = await bob.press('Move 2: mistake');
    expect(second.messages).toMatchObject([{ id: first.main.id }]);
    expect(await ann.reread(next)).toEqual(next);
  });
});

test.each([
  [true, 'Every move was sound.'],
  [false, 'No move was clearly a mistake.'],
])('a review that names no mistake calls the game sound only if it was', async (isSound, said) => {
  const { ann } = await setUp({ solver: finding({}, {}, { isSound }) });
  await ann.run('new');
  await playSome(ann, 2);
  await ann.giveUp();
  expect((await ann.press('Review')).text).toContain(`Accuracy: 87%. ${said}`);
});

test.each([{}, { 1: 'punished' }, { 1: 'unlucky-card' }] as Kinds[])(
  'says what the losing move spoiled',
  async (kinds) => {
    const hindsight = { lastWinnable: { index: 1, clicks: [OTHER] }, firstLost: 2 };
    const cause = { code: 'strands', card: OTHER.card } as const;
    const { ann } = await setUp({ solver: finding(kinds, hindsight, { cause }) });
    await ann.run('new');
    await playSome(ann, 3);
    await ann.giveUp();
    expect((await ann.press('Review')).text).toMatch(/\nAfter \S+ → \S+, 10♠ could never move\./);
  },
);

test('a deal that could never be won offers a new one, and no way back', async () => {
  const { ann } = await setUp();
  await ann.run('new', { rules: 'russian', deal: '4' });
  await playSome(ann, 1);
  const expectNewDeal = ({ main }: Answer) => {
    expect(main.text).toContain("This deal couldn't be won from the start.");
    expect(labels(main)).toContain('New deal');
    expect(labels(main).join()).not.toMatch(/Rewind|Play on/);
  };
  expectNewDeal(await ann.press('Hint'));
  await ann.giveUp();
  expectNewDeal(await ann.press('Review'));
  expect((await ann.press('New deal')).main.text).toMatch(/Russian deal \d{2,}/);
});

test('a typed review opens once the game is over, and says so until then', async () => {
  const { ann } = await setUp();
  await ann.run('new', { deal: '617' });
  await playSome(ann, 2);
  expect((await ann.type('review')).text).toContain(
    'A review opens once the game is over or stuck',
  );
  expect((await ann.run('board')).main.text).not.toContain('assisted');
  await ann.giveUp();
  expect((await ann.type('review')).text).toMatch(/Review · Deal 617/);
});

test('a mistake that turned a card also gives the chance that the chart falls to', async () => {
  const { ann, chat } = await setUp({ solver: finding({ 0: 'mistake' }) });
  await ann.run('new', { deal: '1' });
  await ann.run('move', { moves: 'as 2h' });
  await ann.giveUp();
  expect((await ann.press('Review')).text).toContain(
    'to 43%. Then J♦ turned up, which made it 49%.',
  );
  expect(cardIn(chat).chances[1]).toBe(0.49);
});

test('a bad-luck note names every card that turned', async () => {
  const { ann } = await setUp();
  await ann.run('new', { deal: '109' });
  const { moves } = playSecondPlayer(deal(109n), RULES.yukon, repeatableRandom());
  await ann.run('move', { moves: formatLine(moves.slice(0, 31)) });
  await ann.giveUp();
  expect((await ann.press('Review')).text).toContain('punished it. It turned up 3♦ and 7♠.');
});

test('Show me stops at the payoff that the review named, where no card turns', async () => {
  const { ann } = await setUp();
  await ann.run('new', { deal: '103' });
  const { moves } = playSecondPlayer(deal(103n), RULES.yukon, repeatableRandom());
  await ann.run('move', { moves: formatLine(moves.slice(0, 37)) });
  await ann.giveUp();
  expect((await ann.press('Review')).text).toContain('and 8♦ → 9♣ frees A♠ to go home.');
  expect((await ann.press('Show me')).text).toContain(', then 8♦ → 9♣.\n');
});
