import type { MessageRef } from '../contract/app.ts';
import type { Line, View } from '../contract/view.ts';
import { recordMessage, sameMessage } from '../games/board-message.ts';
import type { Outcome } from '../games/keepers.ts';
import type { BoardMessage } from '../records/game.ts';
import { type Caller, platformOf, quietly } from '../services.ts';
import { MINUTE } from '../time.ts';
import { boardView, type Extras, surroundOf } from '../views/board-view.ts';
import type { Words } from '../words/index.ts';
import { type Call, takeSpareCall } from './call.ts';
import { wordsOnBoard } from './language.ts';

/** After this long a board has probably scrolled out of sight, so a typed move brings a new one. */
const RECENT_MS = 15 * MINUTE;

/** Sends the board as a new message, which takes over from the last one. */
export async function sendBoard(call: Call, outcome: Outcome, extras?: Extras): Promise<undefined> {
  const { audience } = outcome;
  const sent = await call.conversation.reply(viewOf(call, outcome, extras), audience);
  // The platform may have shown it to the caller alone. The others then still need the old board.
  if (!sent && audience === 'public') return;
  const message = sent && { ...sent, audience, postedAt: call.now() };
  if (sameMessage(message, outcome.message)) return;
  // Typed moves and privacy rely on a new board's id, so that is stored whatever it costs.
  if (takeSpareCall(call) || message) return takeOver(call, outcome, message);
  await collapseMoved(call, outcome, outcome.message);
}

/** Answers a typed move: in the game's message if that is still in sight, or else in a new one. */
export async function updateBoard(
  call: Call,
  outcome: Outcome,
  extras?: Extras,
): Promise<undefined> {
  const { message, audience } = outcome;
  const isHere = message?.channel === call.place.channel && message.audience === audience;
  const isRecent = call.now() - (message?.postedAt ?? -Infinity) < RECENT_MS;
  // With no call left to record a new board, the old one serves better.
  const staysPut = isHere && (isRecent || call.spareCalls === 0);
  const view = (): View => viewOf(call, outcome, extras);
  if (staysPut && (await call.conversation.update?.(refTo(message), view()))) return;
  await sendBoard(call, outcome, extras);
}

/** Shows the board in the message that was clicked. */
export async function redrawBoard(
  call: Call,
  outcome: Outcome,
  extras?: Extras,
): Promise<undefined> {
  const { clicked } = call;
  const { message, audience } = outcome;
  const isKnown =
    sameMessage(clicked, message) && (audience === 'public' || message?.audience === 'private');
  const othersMaySee = clicked && !isKnown && !call.isInDm;
  if (othersMaySee && audience === 'private') return sendBoard(call, outcome, extras);
  await call.conversation.replace(viewOf(call, outcome, extras));
  if (clicked && !isKnown && takeSpareCall(call))
    await takeOver(call, outcome, { ...clicked, audience });
  return undefined;
}

/** Brings the game's own message up to date after a change made elsewhere. False if it could not. */
export async function refreshBoard(
  caller: Caller,
  words: Words,
  outcome: Outcome,
): Promise<boolean> {
  const { message, audience } = outcome;
  if (!message || (audience === 'private' && message.audience !== 'private')) return false;
  const place = { ...caller.place, channel: message.channel };
  const view = viewOf({ ...caller, words }, { ...outcome, events: [] });
  return (await platformOf(caller, place).edit(place, refTo(message), view)) === undefined;
}

/** Shrinks a board that is no longer in use to one line. */
export async function collapse(
  call: Call,
  message: MessageRef | undefined,
  line: Line,
  sequence: number,
): Promise<void> {
  if (!message) return;
  const place = { ...call.place, channel: message.channel };
  const view = { lines: [line], sequence, language: call.words.tag };
  await quietly(
    call,
    'collapse a board',
    platformOf(call, place).edit(place, refTo(message), view),
  );
}

async function takeOver(call: Call, shown: Outcome, message?: BoardMessage): Promise<undefined> {
  const recording = recordMessage(call, shown, message);
  await quietly(
    call,
    'record a board',
    recording.then((old) => collapseMoved(call, shown, old)),
  );
}

function collapseMoved(call: Call, shown: Outcome, old: MessageRef | undefined): Promise<void> {
  const { moved } = surroundOf(wordsOnBoard(call.words, shown), shown);
  return collapse(call, old, moved, shown.stamp.revision);
}

export function viewOf(
  { words, boardUrl }: Pick<Call, 'words' | 'boardUrl'>,
  outcome: Outcome,
  extras?: Extras,
): View {
  return boardView(wordsOnBoard(words, outcome), outcome, {
    ...extras,
    opens: boardUrl !== undefined,
  });
}

function refTo({ channel, id }: MessageRef): MessageRef {
  return { channel, id };
}
