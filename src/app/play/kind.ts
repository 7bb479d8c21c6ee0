import type { Move } from '../../engine/board.ts';
import type { RecordType, Ref } from '../../store/record-type.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Control, Line } from '../contract/view.ts';
import type { Context } from '../core/context.ts';
import type { Services } from '../core/services.ts';
import type { Game, StoredGame } from '../core/stored-game.ts';
import type { Action, GameRef } from '../reading/actions.ts';
import { type Words, wordsFor } from '../words/index.ts';
import type { GameEvent, Objection } from './codes.ts';
import type { Offer } from './offers.ts';
import type { Outcome } from './outcome.ts';
import type { HouseRules } from './referee.ts';

/**
 * A kind of game, such as casual or daily. It owns where its games are stored, their house rules,
 * and what their boards say and offer. Shared code never asks which kind a game is.
 */
export interface GameKind<Own extends Outcome = Outcome> {
  /** Links and players' records store it, so it never changes. */
  readonly name: string;
  /** The kind of record that holds its games. A live board is told when that changes. */
  readonly storedIn: RecordType;
  /** What to say when there is no such game, and when it cannot be opened. */
  readonly objections: { readonly missing: Objection; readonly damaged: Objection };
  /** Its games count towards their player's accuracy over time. */
  readonly countsAccuracy?: boolean;

  /** The records that an ordinary move reads, with the one that holds the game first. */
  recordsFor(context: Context, ref: GameRef): readonly [Ref, ...Ref[]];
  /** Finds a game in a transaction, which may run several times. Undefined if there is none. */
  find(context: Context, records: Transaction, ref: GameRef): GameSlot<Own> | undefined;
  /** Whether the house rules need to know if the player is an admin, which is slow to ask. */
  needsAdmin?(action: Action): boolean;
  /** Adds facts that take several reads, such as a place in the standings. Never rejects. */
  addSlowFacts?(context: Context, outcome: Own): Promise<Own>;
  frame(words: Words, outcome: Own): Frame;

  /**
   * Where typed moves go when the player has touched no other game in the channel: to the kind that
   * is their `own`, unless only the `channel`'s kind has a game in play.
   */
  readonly typedMoveFallback?: 'own' | 'channel';
  /** For a `channel` game that is in play while the player types at their own. */
  invite?(words: Words): { readonly note: Line; readonly button: Control };
}

/** One game where its record holds it, for the length of a transaction. */
export interface GameSlot<Own extends Outcome = Outcome> {
  readonly stored: StoredGame;
  /** It had been set aside, and `save` makes it the current game again. */
  readonly isSetAside?: boolean;
  houseRules(game: Game, isAdmin: boolean): HouseRules;
  /**
   * Saves a turn, with all that changes along with it. `after === before` if it was only shown.
   * A kind may store another position in its place, as a sprint does for its next puzzle, because
   * `act` reads the game again after saving.
   */
  save(before: Game, after: Game, events: readonly GameEvent[]): void;
  /** Saves a change that is not play, such as the id of its message. */
  replace(changes: Partial<StoredGame>): void;
  describe(game: Game): Omit<Own, 'events'>;
}

/** The words and offers that a kind of game puts around its board, in the chat and the browser. */
export interface Frame {
  /** The picture's caption, and its headline once the game is won. */
  readonly title: string;
  readonly banner: string;
  /** What a button that leads to this game calls it. By default, its `title`. */
  readonly name?: string;
  /** The browser's headline for a game that is over but not won. By default, "Game over". */
  readonly headline?: string;
  /** The picture's second caption. By default, the count of moves. */
  readonly detail?: string;
  /** A move for the board to point out. */
  readonly arrow?: Move;
  /** No button says that its move turns a card, where finding that move is the game. */
  readonly hidesStars?: boolean;
  /** The chat's first line. The browser shows `title` and `facts` instead. */
  readonly heading: Line;
  readonly facts: readonly string[];
  /** Whose board it is, where others may see it. */
  readonly owner?: string;
  /** They give the result, once there is one. */
  readonly lines: readonly Line[];
  /** Always in reach during play. One that is left out is not offered. */
  readonly tools: Partial<Record<'undo' | 'redo' | 'hint', Offer>>;
  /** During play they are in the menu, and afterwards under the result. */
  readonly offers: readonly Offer[];
  /** What the board shrinks to when another message takes over. */
  readonly moved: Line;
  /** A chat button for this game, which carries a game's id, its revision and an action. */
  button(label: string, ...values: [game: string, revision: string, action: string]): Control;
}

export function kindOf({ kinds }: Services, { kind: name }: GameRef): GameKind {
  const kind = kinds.find((each) => each.name === name);
  if (!kind) throw new Error(`There is no kind of game called ${name}`);
  return kind;
}

/** A shared board speaks its space's language, and any other its player's. */
export function boardWords({ words }: Context, { isShared, settings }: Outcome): Words {
  return isShared ? wordsFor(settings.language) : words;
}

/** Changes a stored game in a way that is not play. `change` gets no call if there is no game. */
export function amendGame<Result>(
  context: Context,
  ref: GameRef,
  change: (slot: GameSlot, records: Transaction) => Result,
): Promise<Result | undefined> {
  const kind = kindOf(context, ref);
  return context.records.transact(kind.recordsFor(context, ref), (records) => {
    const slot = kind.find(context, records, ref);
    return slot && change(slot, records);
  });
}
