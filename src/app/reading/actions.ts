import type { Move } from '../../engine/board.ts';
import type { Vocabulary } from './vocabulary.ts';

export const VERBS = [
  'undo',
  'redo',
  'restart',
  'give-up',
  /** Takes back giving up. */
  'play-on',
  'finish',
  'hint',
  'rewind',
  'review',
] as const;
export type Verb = (typeof VERBS)[number];

/** What a player wants done to a game, whether they tapped, typed or dragged. */
export type Action =
  | { readonly verb: 'move'; readonly move: Move }
  /** One move or several. Only the game that they are played on can say what they mean. */
  | {
      readonly verb: 'typed';
      readonly text: string;
      /** The languages to try, given the one that the game's settings name. */
      readonly vocabularies: (language?: string) => readonly [Vocabulary, ...Vocabulary[]];
    }
  | {
      readonly verb: Verb;
      /** Answers the question that the house rules asked about it. */
      readonly confirmed?: boolean;
      /** The moment of a review to show, or to rewind to: how many turns had been played. */
      readonly at?: number;
    };

/** A verb as a button carries it: with `!` once it has been confirmed, or with its moment. */
export type VerbText = Verb | `${Verb}!` | `${'review' | 'rewind'}.${number}`;

export function readVerb(text: string): Action | undefined {
  const [, name = text, at] = /^(review|rewind)\.(\d{1,4})$/.exec(text) ?? [];
  const verb = VERBS.find((known) => name === known || name === `${known}!`);
  if (!verb) return undefined;
  return at === undefined ? { verb, confirmed: name !== verb } : { verb, at: Number(at) };
}

/** The game and revision that a player was looking at. */
export interface Stamp {
  readonly game: string;
  readonly revision: number;
}

/** Which of a caller's games is meant. */
export type GameRef =
  /** With `game`, an earlier game of that id becomes the current one again. */
  | { readonly kind: 'casual'; readonly game?: string }
  /** `channel` is the daily's, which is not the caller's when the board is in a DM. */
  | { readonly kind: 'daily'; readonly channel: string; readonly date: string }
  /** The table of the caller's channel. */
  | { readonly kind: 'table' };
