import type { Card } from '../../../engine/cards.ts';
import type { Line, Part } from '../../contract/view.ts';
import { cardLabel } from '../notation.ts';
import { AND, count } from './grammar.ts';

/** Hints and rewinds. A `move` is written as on its button, and columns count from 1. */
export const assistance = {
  /** Each of these two labels is followed by a whole sentence: a merit, and a flaw. */
  hint: 'Hint:',
  runnerUp: 'It beats the next best move:',
  /** The hint against the next best move. Chances are whole percentages. */
  betterChance: (percent: number, other: string, otherPercent: number): string =>
    `Your chance is ${percent}% with it, against ${otherPercent}% with ${other}.`,
  peeked: 'I peeked at the face-down cards for this one, to be sure of a win.',
  /** For a hint of several moves. */
  peekedFirst: 'I peeked at the face-down cards to choose the first move.',

  /** The start of a sentence of several moves. One of the merits, about the last move, ends it. */
  leadUp: (first: Part, more: readonly string[]): Line => [
    first,
    ' first',
    ...more.map((move) => `, then ${move}`),
    more.length > 0 ? ', and ' : ', then ',
  ],
  /** Follows a sentence in which `rider` lands on `card`, and `card` then moves. */
  carries: (card: Card, rider: Card): string =>
    `${cardLabel(card)} takes ${cardLabel(rider)} along.`,

  /** What a move achieves. Hints and reviews both use these. */
  merits: {
    'safe-home': (move: Part): Line => [move, ' is safe: nothing needs that card any more.'],
    finishes: (move: Part): Line => [move, ' lets every card go home.'],
    'turns-card': (move: Part, column: number): Line => [
      move,
      ` turns a card in column ${column}.`,
    ],
    'makes-room': (move: Part, column: number, king?: Card): Line => [
      move,
      ` empties column ${column} for ${king === undefined ? 'a King' : cardLabel(king)}.`,
    ],
    empties: (move: Part, column: number): Line => [move, ` empties column ${column}.`],
    'frees-for-home': (move: Part, card: Card): Line => [
      move,
      ` frees ${cardLabel(card)} to go home.`,
    ],
    'frees-host': (move: Part, card: Card, guest: Card): Line => [
      move,
      ` uncovers ${cardLabel(card)}, so ${cardLabel(guest)} can go on it.`,
    ],
    prepares: (move: Part, card: Card): Line => [move, ` clears the way for ${cardLabel(card)}.`],
    uncovers: (move: Part, card: Card): Line => [move, ` uncovers ${cardLabel(card)}.`],
  },

  /** What a worse move spoils. */
  flaws: {
    'still-needed': (move: string, guest?: Card): string =>
      `${move} takes away a card that ${guest === undefined ? 'a face-down card' : cardLabel(guest)} could go on.`,
    blocks: (move: string, card: Card): string => `${move} leaves ${cardLabel(card)} blocked.`,
    strands: (move: string, card: Card): string =>
      `After ${move}, ${cardLabel(card)} could never move.`,
    buries: (move: string, card: Card): string =>
      `${move} buries ${cardLabel(card)}, which is next to go home.`,
    'fills-column': (move: string): string => `${move} fills a column that another King needs.`,
  },

  noHint: {
    lost: "This game can't be won from here.",
    unknown: "I couldn't tell in time whether this can be won.",
  },
  rewindOffer: 'Rewind goes back to the last position known to be winnable.',
  rewound: (moves: number): string =>
    `${moves > 0 ? `Went back ${count(moves, 'move')}. ` : ''}The game can be won from here.`,
  wentBack: (moves: number): string => `Went back ${count(moves, 'move')}. Try another way!`,

  /** A button, of at most 30 characters. */
  playOut: 'Play it out',
  playedOut: (moves: number): string =>
    `The coach played the last ${count(moves, 'move')} for you.`,
  handedBack: (moves: number): string =>
    `The coach played ${count(moves, 'move')}, and is no longer sure of a win. Over to you.`,
  noPlayOut: "The coach couldn't play just now. Please try again in a moment.",

  /** Playing on from the review of a game that was won. */
  practice: {
    /** A short fact in the heading. */
    fact: 'practice',
    /** A button. */
    end: 'End practice',
    began: 'This is practice. Your win stands, whatever happens.',
    won: (moves: number): string =>
      `You won the practice in ${count(moves, 'move')}. Your result stays as it was.`,
    ended: 'Practice is over. Your result stays as it was.',
  },
};

/** Chances and accuracy are whole percentages. `number` is a move's, from 1. */
export const review = {
  heading: 'Review',
  /** At most 24 characters. */
  moveOf: (number: number, total: number): string => `Move ${number} of ${total}`,
  busy: "I couldn't review this game just now. Please try again in a moment.",
  tooSoon: 'A review opens once the game is over or stuck. Until then, try Hint.',

  accuracy: (percent: number): string => `Accuracy: ${percent}%.`,
  noAccuracy: 'There was no choice to judge.',
  noMistakes: 'Every move was sound.',
  noClearMistake: 'No move was clearly a mistake.',
  /** The moves that cost the most accuracy, and how many others cost some. */
  slips: (
    named: readonly { number: number; before: number; after: number }[],
    more: number,
  ): string =>
    `Slips cost the rest: ${AND.format([...named.map(({ number, before, after }) => `move ${number} (${before}% to ${after}%)`), ...(more > 0 ? [`${more} more`] : [])])}.`,
  /** What the face-down cards say of the whole game. */
  hindsight: {
    secret: 'Whether it could have been won shows once the day closes.',
    'lost-from-start': "This deal couldn't be won from the start. No move of yours lost it.",
    'still-winnable': 'This game could still be won.',
    undecided: "I couldn't tell in time where this game can still be won.",
    'lost-at': (number: number): string => `It could be won until move ${number}.`,
    'lost-by': (number: number): string =>
      `It was lost by move ${number}, but I couldn't tell when.`,
  },

  mistake: (number: number, played: string, before: number, after: number): Line => [
    { bold: `Move ${number}, ${played}, was a mistake:` },
    ` your chance fell from ${before}% to ${after}%.`,
  ],
  slip: (number: number, played: string, before: number, after: number): Line => [
    { bold: `Move ${number}, ${played}, was a slip:` },
    ` your chance fell from ${before}% to ${after}%.`,
  ],
  /** Follows `mistake` or `slip`, with the chance once those cards had turned. */
  thenTurned: (cards: readonly Card[], percent: number): string =>
    `Then ${AND.format(cards.map(cardLabel))} turned up, which made it ${percent}%.`,
  lowPoint: (number: number, played: string, percent: number): Line => [
    { bold: `Move ${number}, ${played}, was your lowest point:` },
    ` your chance was ${percent}%.`,
  ],
  /** A label, followed by one of the merits. */
  better: 'Better:',
  unluckyCard: (
    number: number,
    played: string,
    cards: readonly Card[],
    before: number,
    after: number,
  ): Line => [
    { bold: `Move ${number}, ${played}, was bad luck:` },
    ` a sound move, but it turned up ${AND.format(cards.map(cardLabel))}. That took your chance from ${before}% to ${after}%.`,
  ],
  punished: (number: number, played: string): Line => [
    { bold: `Move ${number}, ${played}, was bad luck:` },
    ' a sound move, but these cards punished it.',
  ],
  /** Follows `punished`. */
  turnedUp: (cards: readonly Card[]): string => `It turned up ${AND.format(cards.map(cardLabel))}.`,
  /** A label, followed by one of the merits. */
  wouldHaveWon: 'This would have won:',
  lastChance: (number: number, played: string, better: string): Line => [
    { bold: `Before move ${number}, ${played}, the game could be won.` },
    ` With these cards, ${better} leads to a win.`,
  ],
  stoppedEarly: (better: string): Line => [
    { bold: 'Here is where you stopped.' },
    ` With these cards, ${better} leads to a win.`,
  ],
  /** A button. It plays a `line`, which follows one of the two labels above. */
  showMe: 'Show me',
  line: (moves: readonly string[]): string => `${moves.join(', then ')}.`,
  turnsUp: (cards: readonly Card[]): string => `That turns up ${AND.format(cards.map(cardLabel))}.`,
  countsAsHelp: 'If you play on, the game counts as assisted.',
  isPractice: 'Playing on is practice, and changes no result.',
  alreadyLost: 'With these cards, the game was already lost by then.',

  /** The buttons that lead to the other moments. At most 30 characters. */
  labels: {
    mistake: (number: number): string => `Move ${number}: mistake`,
    slip: (number: number): string => `Move ${number}: slip`,
    lowPoint: (number: number): string => `Move ${number}: lowest point`,
    badLuck: (number: number): string => `Move ${number}: bad luck`,
    lastChance: (number: number): string => `Move ${number}: winnable`,
    end: 'Where you stopped',
  },

  // In the picture, in a word or two.
  chart: 'Chance of winning',
  legend: { mistake: 'Mistake', 'bad-luck': 'Bad luck', played: 'You played', better: 'Better' },
  winningMove: 'Wins',

  /** For stepping through a game on the live board. */
  stepping: { previous: 'Previous move', next: 'Next move', best: 'Best moves' },
  ownMove: (move: string, percent: number): string => `You played ${move} (${percent}%).`,
  /** For a move that was hinted or played out. */
  helpedMove: (move: string, percent: number): string => `The coach chose ${move} (${percent}%).`,

  chartInWords: (start: number, later: readonly { move: number; percent: number }[]): string =>
    `Chance of winning: ${[
      `${start}% at the deal`,
      ...later.map(({ move, percent }) => `${percent}% after move ${move}`),
    ].join(', ')}.`,
};
