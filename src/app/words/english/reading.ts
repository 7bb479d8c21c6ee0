import type { RulesName } from '../../../engine/rules.ts';
import type { Line, Part } from '../../contract/view.ts';
import type { Problem } from '../../reading/problems.ts';
import type { Vocabulary } from '../../reading/vocabulary.ts';
import { listParts, quote } from '../notation.ts';
import { type ProblemSentences, sentenceFor } from '../problem-sentences.ts';
import { cards } from './cards.ts';
import { either, OR } from './grammar.ts';

const { label } = cards;

const EXAMPLE_MOVE: Part = { command: { name: 'move', options: { moves: '7h 8s' } } };

const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9am or 21:30' };

const FITTING_CARD: Record<RulesName, string> = {
  yukon: 'a card one rank higher and of the other colour',
  russian: 'a card one rank higher and of the same suit',
  alaska: 'a card one rank higher or lower and of the same suit',
};

const SENTENCES: ProblemSentences = {
  'too-long': ({ limit }) =>
    `That's too long for me: ${limit.toLocaleString('en')} characters at most.`,
  'unknown-command': ({ typed }) => [
    `I don't know ${quote(typed)}. `,
    { command: { name: 'help' } },
    ' lists what I can do.',
  ],
  'unknown-admin-command': ({ commands }) => [
    'Try ',
    ...listParts(
      OR,
      commands.map((command) => ({ command })),
    ),
    '.',
  ],
  misspelt: ({ typed, guess }) => [
    `I don't know ${quote(typed)}. Did you mean `,
    { command: guess },
    '?',
  ],
  'is-a-button': () => [
    "That's a button under your board. ",
    { command: { name: 'board' } },
    ' shows it.',
  ],
  'missing-option': ({ option }) => {
    const example = EXAMPLES[option];
    return example ? `That needs the ${option}. Such as ${example}.` : `That needs the ${option}.`;
  },
  'bad-choice': ({ typed, option, choices }) =>
    `For ${option}, choose ${either(choices)}, not ${quote(typed)}.`,
  'unknown-option': ({ typed, choices }) =>
    `I don't know ${quote(typed)} here. Try ${either(choices)}.`,
  'takes-no-options': ({ typed, command }) => [
    `I don't know ${quote(typed)} here. Try `,
    { command: { name: command } },
    ' by itself.',
  ],
  'schedule-needs-admin': ({ typed }) => [
    `I don't know ${quote(typed)} here. Try `,
    { command: { name: 'daily' } },
    ' by itself. To schedule it, start with /yukon admin.',
  ],
  'bad-user': ({ typed }) =>
    `I don't know who ${quote(typed)} is. Type @ and pick one person from the list.`,
  'bad-role': ({ typed }) =>
    `I can't ping ${quote(typed)}. Type @ and pick a role or user group from the list.`,
  'bad-channel': ({ typed }) =>
    `I don't know the channel ${quote(typed)}. Type # and pick one from the list.`,
  'bad-deal': ({ typed, maxDigits }) =>
    `${quote(typed)} isn't a deal number. Use a whole number from 1 up, of ${maxDigits} digits at most, or pick easy, medium, hard or any.`,
  'misspelt-deal': ({ typed, guess }) => [
    `${quote(typed)} isn't a deal number. Did you mean `,
    { command: guess },
    '?',
  ],
  'unsupported-deal': ({ typed }) =>
    `I can't deal ${quote(typed)}: PySolFC's “ms” deals from 32,000 up aren't supported. Without “ms”, the number gives different cards.`,

  'bad-time': ({ typed }) => `I couldn't read ${quote(typed)} as a time. Try 9am or 21:30.`,
  'bad-days': ({ typed }) =>
    `I couldn't read ${quote(typed)} as days to post on. Try weekdays, every day or mon, wed, fri.`,
  'unknown-zone': ({ typed }) =>
    `I don't know the zone ${quote(typed)}. Try a big city, such as Berlin, or UTC+2.`,
  'zone-or-rules': ({ typed }) =>
    `Is ${quote(typed)} the time zone or the rules? Write ${quote(`${typed} time`)} or ${quote(`${typed} rules`)}.`,
  'misspelt-word': ({ typed, guess }) => `I don't know ${quote(typed)}. Did you mean ${guess}?`,
  'given-twice': ({ first, second }) =>
    `I can't use both ${quote(first)} and ${quote(second)}. Choose one.`,

  'unreadable-move': ({ typed }) => [
    `I couldn't read ${quote(typed)}. Try something like `,
    EXAMPLE_MOVE,
    '.',
  ],
  'no-move-named': () => ['Name a card and where it goes, as in ', EXAMPLE_MOVE, '.'],
  'card-first': () => 'Name the card first, then where it goes, as in 7h 8s.',
  'no-move-fits': () => 'No move fits that. Name the cards with their suits, as in 7h 8s.',
  'several-moves-fit': ({ board, moves }) =>
    `Which do you mean: ${either(moves.map((move) => cards.move(board, move)))}?`,
  'all-home': () => 'Those cards are already home.',
  'no-such-column': ({ columns }) => `The columns are numbered 1 to ${columns}.`,
  'no-empty-column': () => 'No column is empty.',
  'no-empty-column-or-king': () => 'No column is empty, and only a King may fill one.',
  'in-line': ({ ordinal, problem }) => [
    `Nothing was played. Move ${ordinal}: `,
    ...sentenceFor(SENTENCES, problem),
  ],

  'already-home': ({ card }) => `${label(card)} is already home, and cards don't come back.`,
  'not-face-up': ({ card }) => `${label(card)} isn't face up yet.`,
  covered: ({ card }) => `${label(card)} is covered, and only an exposed card goes home.`,
  'out-of-turn': ({ card, next }) =>
    `${label(card)} can't go home yet. Each suit builds up from its Ace, and ${label(next)} is next.`,
  'same-column': ({ card }) => `${label(card)} can't move within its own column.`,
  'king-only': ({ card }) => `Only a King may go to an empty column, not ${label(card)}.`,
  'no-fit': ({ card, target, rules }) =>
    `${label(card)} can't go on ${label(target)}. It needs ${FITTING_CARD[rules]}.`,
  'target-covered': ({ target }) =>
    `${label(target)} is covered, and cards go only on an exposed card.`,
  'target-face-down': () => "That column's next card isn't face up yet.",
  'no-move': ({ card, needs, hosts }) => {
    const wording = {
      host: `${either(hosts.map(label))} exposed in another column`,
      column: 'an empty column',
      uncovering: 'uncovering to go home',
    };
    return `${label(card)} has no move. It needs ${needs.map((need) => wording[need]).join(', or ')}.`;
  },
  'heads-column': ({ card }) => `${label(card)} has no move. It already heads a column.`,
};

/** The readers know English by themselves. */
const vocabulary: Vocabulary = {};

export const reading = {
  vocabulary,
  problem: (problem: Problem): Line => sentenceFor(SENTENCES, problem),
};
