import type { MessageRef, Thread } from '../contract/app.ts';
import type { Line, View } from '../contract/view.ts';
import { asView, type Message } from '../core/call.ts';
import type { Context } from '../core/context.ts';
import type { GameRef } from '../reading/actions.ts';
import { ANSWER_MARK, button } from '../reading/controls.ts';
import { selectGame } from './act.ts';
import type { Objection } from './codes.ts';
import type { ButtonOffer } from './offers.ts';
import type { Outcome } from './outcome.ts';
import { objectionView } from './views/objections.ts';

/** What a use case gives back. The chat and the browser each present it in their own way. */
export type Reply = ShowBoard | Announcement | Refusal;

/** A game that the player has turned to. */
export interface ShowBoard {
  readonly board: Outcome;
  readonly note?: Line;
  /** The board of the game that they left for it, which is to be deleted. */
  readonly left?: OldBoard;
}

export interface OldBoard {
  readonly message?: MessageRef;
  /** What it shrinks to if it is not deleted. */
  readonly line: Line;
  readonly revision: number;
  /** It is shrunk, and never deleted. */
  readonly mustStay?: boolean;
}

/** Something for everyone in a channel to see. */
export interface Announcement {
  readonly post: View;
  /** Names the thing that is posted, so that a double tap posts it once. */
  readonly what: string;
  /** Where to post. It differs from the request's channel when the click came from a DM. */
  readonly channel: string;
  /** Goes there in place of `post`, where the platform allows. */
  readonly inThread?: { readonly thread: Thread; readonly post: View };
  /** Also tells the player, in private, that it was posted. */
  readonly confirms?: boolean;
}

/** Nothing was changed, and only the player is told why. */
export interface Refusal {
  readonly refused: View;
  /** Buttons to show under it. */
  readonly offers?: readonly ButtonOffer[];
}

/** A chat's handler gives a reply, or undefined once it has answered by itself. */
export type Handled = Promise<Reply | undefined>;

export function refuse(message: Message, offers?: readonly ButtonOffer[]): Refusal {
  return { refused: asView(message), offers };
}

/** Asks before going ahead. It adds Cancel, and whichever button is pressed closes the question. */
export function ask(
  { words }: Context,
  question: Message,
  answers: readonly ButtonOffer[],
): Refusal {
  const marked = answers.map((answer) => ({ ...answer, id: ANSWER_MARK + answer.id }));
  return refuse(question, [...marked, button(words.buttons.cancel, 'cancel')]);
}

export function refuseFor({ words }: Context, objection: Objection): Refusal {
  return refuse(objectionView(words, objection));
}

export async function asAdmin(context: Context, handle: () => Handled): Handled {
  return (await context.isAdmin()) ? handle() : refuse(context.words.general.adminsOnly);
}

/** Turns the player to a game as it stands. */
export async function showGame(
  context: Context,
  ref: GameRef,
  note?: string,
): Promise<ShowBoard | Refusal> {
  const board = await selectGame(context, ref);
  if ('code' in board) return refuseFor(context, board);
  return { board, note: note === undefined ? undefined : [note] };
}
