import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTypedMoves } from '../../src/app/reading/moves.ts';
import { english } from '../../src/app/words/english/index.ts';
import { columnOf } from '../../src/engine/board.ts';
import { DECK } from '../../src/engine/cards.ts';
import { deal } from '../../src/engine/deal.ts';
import { moments } from '../../src/engine/history.ts';
import { formatCard, formatLine, formatMove, readPosition } from '../../src/engine/notation.ts';
import { type Position, visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { histories } from '../support/arbitraries.ts';
import { said } from './said.ts';

// Sixes and below are home.
const POSITION = readPosition(
  'qc qd 9H 7H 9D / qh qs 8S / kd kh 9C TD / ks js JC / - / jd jh 8C KC 7D 7S / th ts tc 9S 8H 8D 7C',
);

const ACES_EXPOSED = `${DECK.filter((card) => card > 3)
  .map(formatCard)
  .join(' ')} / AC / AD / AH / AS / - / -`;

function read(
  text: string,
  position: Position = POSITION,
  rules = RULES.yukon,
  automatic = false,
): string {
  const reading = readTypedMoves(text, position, rules, { automatic, visibleOnly: false });
  return 'moves' in reading ? formatLine(reading.moves) : said(reading.problem);
}

describe('reading moves', () => {
  test.each([
    '7h 8s',
    '7H 8S',
    '7h8s',
    '7h-8s',
    '7h,8s',
    '7h, 8s',
    '7h/8s',
    '7h>8s',
    '7h -> 8s',
    '7h => 8s',
    '7h to 8s',
    '7♥→8♠',
    '7♥ → 8♠',
    '7♥️ ➡️ 8♠️',
    '7♡ 8♤',
    '♥7 ♠8',
    '7 ♥ 8 ♠',
    '7 h 8 s',
    '７ｈ ８ｓ',
    '7h 2',
    '7h on top of 8s',
    'send 7h over 8s',
    '7h col. 2',
    '7h column #2',
    '7h to the 2nd column',
    '7h ♠8',
    '1. 7h 8s',
    'from 1 to 2',
    '7h2',
    '7H>2',
    '7h col 2',
    '7h to column two',
    '7h c2',
    '7h #2',
    '7h',
    '1 2',
    'seven of hearts on eight of spades',
    'move the 7 of hearts onto the 8 of spades',
    '7 hearts 8 spades',
    '7:hearts: 8:spades:',
    '7:heart: :arrow_right: 8:spades:',
    ':seven::heart_suit: :eight::spade_suit:',
    '7h\u00a08s',
    '`7h 8s`',
    '```7h 8s```',
    '*7h* _8s_',
    '“7h 8s”',
    '7h &gt; 8s',
    '7h -&amp;gt; 8s',
    '7h&nbsp;8s',
    '7&#9829; 8&spades;',
    '7h\u200b — 8s',
    '7h\t8s.',
    '7h\n8s',
  ])('%s', (text) => {
    expect(read(text)).toBe('7H>2');
  });

  test.each([
    ['10d jc', 'TD>4'],
    ['td jc', 'TD>4'],
    ['ten of diamonds', 'TD>4'],
    ['10♦4', 'TD>4'],
    ['7s home', '7S>F'],
    ['7sf', '7S>F'],
    ['7♠ → home', '7S>F'],
    ['7s to the foundation', '7S>F'],
    ['7s on 6s', '7S>F'],
    ...[
      'f1',
      'F4',
      'f 2',
      'foundation 1',
      'to foundation #3',
      'home 1',
      'to the 1st foundation',
    ].map((place) => [`7s ${place}`, '7S>F']),
    ['7c f1 7h 8s', '7C>F 7H>2'],
    ['7c foundation 2 7h 8s', '7C>F 7H>2'],
    ['7c home 3, 7h', '7C>F 7H>2'],
    ['7c f 3 4', '7C>F TD>4'],
    ['7c foundation 3 4', '7C>F TD>4'],
    ['34', 'TD>4'],
    ['10 jc', 'TD>4'],
    ['1️⃣ 7♥ → 8♠ ⭐', '7H>2'],
    [':one: 7:hearts: → 8:spades: :star:', '7H>2'],
    ['• 7️⃣ 7♣ → home\n• 3️⃣ 10♦ → J♣ ⭐', '7C>F TD>4'],
    ['kc', 'KC>5'],
    ['kc to a space', 'KC>5'],
    ['kc empty pile', 'KC>5'],
    ['7c home 7s home', '7C>F 7S>F'],
    ['td then 7h', 'TD>4 7H>2'],
    ['K♣ → empty', 'KC>5'],
    ['king of clubs to an empty column', 'KC>5'],
    ['7h 8s, td', '7H>2 TD>4'],
    ['7h8stdjc', '7H>2 TD>4'],
    ['7h210d4', '7H>2 TD>4'],
    ['7h 2 seven of clubs home', '7H>2 7C>F'],
    ['7h 8s then td; kc', '7H>2 TD>4 KC>5'],
    ['7s home 7c', '7S>F 7C>F'],
    ['7h 8s, as, 2s home, td', '7H>2 TD>4'],
  ])('%s is %s', (text, moves) => {
    expect(read(text)).toBe(moves);
  });

  test.each([
    ['7h 9d', "7♥ can't go on 9♦. It needs a card one rank higher and of the other colour."],
    ['7h 8d', "7♥ can't go on 8♦. It needs a card one rank higher and of the other colour."],
    ['7h 8c', '8♣ is covered, and cards go only on an exposed card.'],
    ['7h 1', "7♥ can't move within its own column."],
    ['7h 5', 'Only a King may go to an empty column, not 7♥.'],
    ['7h home', '7♥ is covered, and only an exposed card goes home.'],
    ['8s home', "8♠ can't go home yet. Each suit builds up from its Ace, and 7♠ is next."],
    ['qc 3', "Q♣ isn't face up yet."],
    ['as', "A♠ is already home, and cards don't come back."],
    ['9h', '9♥ has no move. It needs 10♣ or 10♠ exposed in another column.'],
    ['7h td', "7♥ can't go on 10♦. It needs a card one rank higher and of the other colour."],
    ['7h 9s', "7♥ can't go on 9♠. It needs a card one rank higher and of the other colour."],
    ['8s <- 7h', "I couldn't read “<-”. Try something like /yukon move 7h 8s."],
    ['ace home', "I couldn't read “ace”. Try something like /yukon move 7h 8s."],
    ['7 on 8', 'Which do you mean: 7♥ → 8♠ or 7♦ → 8♠?'],
    ['7h to three', "7♥ can't go on 10♦. It needs a card one rank higher and of the other colour."],
    ['7h 9', 'The columns are numbered 1 to 7.'],
    ['9h 10', 'The columns are numbered 1 to 7.'],
    ['9h 12', 'The columns are numbered 1 to 7.'],
    ['9h on ten', 'The columns are numbered 1 to 7.'],
    ['4', 'Name the card first, then where it goes, as in 7h 8s.'],
    ['7h xyzzy', "I couldn't read “xyzzy”. Try something like /yukon move 7h 8s."],
    [
      '7h 8s, 9c home',
      'Nothing was played. Move 2: 9♣ is covered, and only an exposed card goes home.',
    ],
    ['7c home, 7s', 'Nothing was played. Move 2: Which do you mean: 7♠ → home or 7♠ → 8♦?'],
  ])('refuses %s', (text, reason) => {
    expect(read(text)).toBe(reason);
  });

  test('never plays two cards that were meant as one move as two moves onto cards', () => {
    for (let number = 1n; number <= 12n; number++) {
      const position = deal(number);
      const cards = position.columns.flatMap(({ up }) => up.map(formatCard));
      for (const pair of cards.flatMap((card) => cards.map((target) => `${card} ${target}`))) {
        expect(read(pair, position), pair).not.toMatch(/^\w\w>(\d \w\w>.|F \w\w>\d)$/);
      }
    }
    expect(read('ac as', readPosition(ACES_EXPOSED))).toBe('AC>F AS>F');
  });

  test('reads back any game, written as buttons or in notation, with any separator', () => {
    fc.assert(
      fc.property(
        histories,
        fc.constantFrom(' ', ', ', '', '\n', ' then '),
        (history, separator) => {
          const [first, ...rest] = moments(history);
          const turns = rest.map(({ last }) => ({
            board: visible(last!.from),
            move: last!.moves[0],
          }));
          const automatic =
            history.opening !== '' || history.turns.some((turn) => turn.includes(' '));
          fc.pre(turns.length > 0);
          for (const words of [
            turns.map(({ board, move }) => english.cards.move(board, move)),
            turns.map(
              ({ board, move }) =>
                `${columnOf(board, move.card) + 1}\ufe0f\u20e3 ${english.cards.move(board, move)}${move.card % 2 ? ' ⭐' : ''}`,
            ),
            turns.map(({ move }) => formatMove(move)),
          ]) {
            expect(
              read(words.join(separator), first.position, RULES[history.rules], automatic),
            ).toBe(formatLine(turns.map(({ move }) => move)));
          }
        },
      ),
    );
  });

  test('answers any text without throwing', () => {
    const text = fc.oneof(
      fc.string({ unit: 'binary' }),
      fc.stringMatching(/^[0-9atjqkcdhsf ,>&#;x]*$/),
    );
    fc.assert(
      fc.property(text, (typed) => read(typed, deal(1n)).length > 0),
      { numRuns: 1000 },
    );
  });
});
