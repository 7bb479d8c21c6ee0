import type { BoardState, Choice, Offer, Seen } from '../../../src/app/contract/web.ts';
import {
  type Board,
  columnOf,
  type Destination,
  isNextHome,
  type Move,
} from '../../../src/engine/board.ts';
import { type Card, rankOf, suitOf } from '../../../src/engine/cards.ts';

/** What the player did. A drop lists the piles that it touched, likeliest first. */
export type Gesture =
  { readonly card: Card; readonly piles: readonly Destination[] } | { readonly offer: Offer };

/** An act that has had no answer. Its `seen` lets the server tell a repeat from a new move. */
export interface Sent {
  readonly id: number;
  readonly seen: Seen;
  readonly choice: Choice;
  readonly once?: boolean;
}

/** Sends gestures one at a time, each against the board that the one before it led to. */
export class Outbox {
  #sent: Sent | undefined;
  #waiting: Gesture[] = [];
  #lastId: number;

  constructor(unanswered?: Sent) {
    this.#sent = unanswered;
    this.#lastId = unanswered?.id ?? 0;
  }

  get sent(): Sent | undefined {
    return this.#sent;
  }

  add(gesture: Gesture): void {
    this.#waiting.push(gesture);
  }

  /** The next act to send, if the last one has been answered. */
  next(state: BoardState): Sent | undefined {
    const gesture = this.#sent ? undefined : this.#waiting.shift();
    if (!gesture) return undefined;
    const act = { id: ++this.#lastId, seen: state.seen };
    this.#sent =
      'offer' in gesture
        ? { ...act, choice: { offer: gesture.offer.id }, once: gesture.offer.once }
        : { ...act, choice: { move: moveOf(gesture, state) } };
    return this.#sent;
  }

  /** After a refusal, the gestures that counted on its success are dropped too. */
  settle(wasRefused: boolean): void {
    this.#sent = undefined;
    if (wasRefused) this.#waiting = [];
  }

  /** The board as it will be if the server agrees. */
  foresee(state: BoardState): Board {
    const { choice, seen } = this.#sent ?? {};
    if (!choice || !('move' in choice)) return state.board;
    const isCurrent = seen?.game === state.seen.game && seen.revision === state.seen.revision;
    if (!isCurrent || !isLegal(choice.move, state)) return state.board;
    const later = this.#waiting.flatMap((each) => ('card' in each ? [moveOf(each)] : []));
    return [choice.move, ...later].reduce(carry, state.board);
  }
}

function isLegal({ card, to }: Move, { moves }: BoardState): boolean {
  return moves.some((move) => move.card === card && move.to === to);
}

/** The likeliest legal pile. With none, the likeliest, so that the server can say what is wrong. */
function moveOf({ card, piles }: Extract<Gesture, { card: Card }>, state?: BoardState): Move {
  const legal = piles.find((to) => state && isLegal({ card, to }, state));
  return { card, to: legal ?? piles[0] ?? 'home' };
}

/** Shifts a card and its load. What that turns over or sends home is for the server to say. */
function carry(board: Board, { card, to }: Move): Board {
  const from = columnOf(board, card);
  const pile = board.columns[from]?.up ?? [];
  const load = pile.slice(pile.indexOf(card));
  // A foundation is drawn as every card up to its top, so it cannot show a gap or a load.
  const canShow = to !== 'home' || (load.length === 1 && isNextHome(board.home, card));
  if (from < 0 || from === to || !canShow) return board;
  const columns = board.columns.map(({ hidden, up }, index) => {
    if (index === from) return { hidden, up: up.slice(0, -load.length) };
    return { hidden, up: index === to ? [...up, ...load] : up };
  });
  const home = to === 'home' ? { ...board.home, [suitOf(card)]: rankOf(card) } : board.home;
  return { columns, home };
}
