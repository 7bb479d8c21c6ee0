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
  /** The coach plays the rest of a game that is all but won. */
  'play-out',
] as const;
export type Verb = (typeof VERBS)[number];

/** What a player wants done to a game, whether they tapped, typed or dragged. */
export type Action =
  | { readonly verb: 'move'; readonly move: Move }
  /** One move or several. Only the game that they are played on can say what they mean. */
  | {
      readonly verb: 'typed';
      readonly text: string;
      /** The languages to try, in order. */
      readonly vocabularies: readonly [Vocabulary, ...Vocabulary[]];
    }
  | {
      readonly verb: Verb;
      /** Answers the question that the house rules asked about it. */
      readonly confirmed?: boolean;
      /** The moment of a review to show, or to rewind to: how many turns had been played. */
      readonly at?: number;
      /** Show me: the review plays that moment's better line. */
      readonly showsLine?: boolean;
    };

/** A verb as a button carries it: with any moment after a dot, and `!` once it is confirmed. */
export type VerbText = `${Verb | `${Verb | 'show'}.${number}`}${'' | '!'}`;

export function readVerb(text: string): Action | undefined {
  const confirmed = text.endsWith('!');
  const bare = confirmed ? text.slice(0, -1) : text;
  const [, name = bare, at] = /^(review|show|rewind)\.(\d{1,4})$/.exec(bare) ?? [];
  if (name === 'show' && at !== undefined)
    return { verb: 'review', at: Number(at), showsLine: true };
  const verb = VERBS.find((known) => name === known);
  return verb && { verb, confirmed, ...(at !== undefined && { at: Number(at) }) };
}

/** The game and revision that a player was looking at. */
export interface Stamp {
  readonly game: string;
  readonly revision: number;
}

/** Which of a player's games is meant. It is stored in links, so it holds only these. */
export interface GameRef {
  /** The name of a `GameKind`. */
  readonly kind: string;
  /** The game's, where that may not be the player's, as when its board is in a DM. */
  readonly channel?: string;
  readonly date?: string;
  /** One of several games of its kind. Left out, it is the current one. */
  readonly game?: string;
}
