import type { MessageRef, Undelivered } from '../contract/app.ts';
import type { View } from '../contract/view.ts';
import { type Call, tell } from '../core/call.ts';
import type { Context } from '../core/context.ts';
import { platformOf, quietly } from '../core/services.ts';
import { type BoardMessage, labelOf, type StoredGame } from '../core/stored-game.ts';
import { MINUTE } from '../time.ts';
import { announce, post } from './announce.ts';
import { saveFocus } from './focus.ts';
import { amendGame, boardWords, kindOf } from './kind.ts';
import type { Outcome } from './outcome.ts';
import { notePrivateBoard, replacePrivateBoard } from './private-boards.ts';
import type { OldBoard, Reply } from './reply.ts';
import { boardView, type Extras } from './views/board.ts';
import { plainButton } from './views/buttons.ts';

/** After this long a board has probably scrolled out of sight, so a typed move brings a new one. */
const RECENT_MS = 15 * MINUTE;

/** Presents a use case's reply in the chat. */
export async function deliver(call: Call, reply: Reply): Promise<'ok' | 'refused'> {
  if ('refused' in reply) {
    const { refused, offers } = reply;
    await tell(call, offers ? { ...refused, controls: [offers.map(plainButton)] } : refused);
    return 'refused';
  }
  if ('board' in reply) {
    await sendBoard(call, reply.board, { note: reply.note });
    await retireBoard(call, reply.left);
    return 'ok';
  }
  const isHere = reply.channel === call.place.channel;
  const answerHere = (view: View): Promise<boolean> =>
    call.conversation.reply(view, 'public').then(() => true);
  const sent = await announce(call, reply, isHere ? answerHere : undefined);
  if ('refused' in sent) return deliver(call, sent);
  if (reply.confirms || !isHere || sent.said === 'postedInThread')
    await tell(call, call.words.general[sent.said]);
  return 'ok';
}

/** Sends the board as a new message, which takes over from the last one. */
export async function sendBoard(call: Call, outcome: Outcome, extras?: Extras): Promise<undefined> {
  const { audience } = outcome;
  const sent = await replacePrivateBoard(call, outcome, () =>
    call.conversation.reply(viewOf(call, outcome, extras), audience),
  );
  // The platform may have shown it to the player alone. The others then still need the old board.
  if (sent || audience === 'private')
    await switchMessage(call, outcome, sent && { ...sent, audience, postedAt: call.now() });
}

/** `sendBoard` with no request to answer, and so only for a public board. False if it was refused. */
export async function postBoard(
  context: Context,
  outcome: Outcome,
  extras?: Extras,
): Promise<boolean> {
  const sent = await post(context, context.place.channel, viewOf(context, outcome, extras));
  if (sent)
    await switchMessage(context, outcome, { ...sent, audience: 'public', postedAt: context.now() });
  return sent !== undefined;
}

/** Answers a typed move: in the game's message if that is still in sight, or else in a new one. */
export async function updateBoard(
  call: Call,
  outcome: Outcome,
  extras?: Extras,
): Promise<undefined> {
  const { message, audience } = outcome;
  const isHere = message?.channel === call.place.channel && message.audience === audience;
  const isInSight = isHere && call.now() - (message.postedAt ?? -Infinity) < RECENT_MS;
  if (
    isInSight &&
    (await call.conversation.update?.(refTo(message), viewOf(call, outcome, extras)))
  )
    return;
  await sendBoard(call, outcome, extras);
}

/** Shows the board in the message that was clicked, unless that would show a private game to others. */
export async function redrawBoard(
  call: Call,
  outcome: Outcome,
  extras?: Extras,
): Promise<undefined> {
  const { clicked, input } = call;
  const { message, audience } = outcome;
  const isKnown =
    sameMessage(clicked, message) && (audience === 'public' || message?.audience === 'private');
  const othersMaySee = clicked && !isKnown && !(input.kind === 'click' && input.isInDm);
  if (othersMaySee && audience === 'private') return sendBoard(call, outcome, extras);
  await call.conversation.replace(viewOf(call, outcome, extras));
  if (!clicked) notePrivateBoard(call, outcome);
  if (clicked && !isKnown) await switchMessage(call, outcome, { ...clicked, audience });
  return undefined;
}

/** Brings the game's own message up to date after a change made elsewhere. False if it could not. */
export async function refreshBoard(context: Context, outcome: Outcome): Promise<boolean> {
  const { message, audience } = outcome;
  if (!message || (audience === 'private' && message.audience !== 'private')) return false;
  return (await edit(context, message, viewOf(context, outcome))) === undefined;
}

/** Deletes a board that is no longer in use. If it must stay, it shrinks to one line. */
export async function retireBoard(context: Context, old: OldBoard | undefined): Promise<void> {
  if (!old?.message) return;
  const place = { ...context.place, channel: old.message.channel };
  if (!old.mustStay && (await platformOf(context, place).remove?.(place, refTo(old.message))))
    return;
  const view = { lines: [old.line], sequence: old.revision, language: context.words.tag };
  await quietly(context, 'shrink a board', edit(context, old.message, view));
}

export function viewOf(context: Context, outcome: Outcome, extras?: Extras): View {
  const words = boardWords(context, outcome);
  const frame = kindOf(context, outcome.ref).frame(words, outcome);
  return boardView(words, outcome, frame, { opens: context.boardUrl !== undefined, ...extras });
}

/** Makes `message` the one that shows a game, and retires the one that is no longer needed. */
async function switchMessage(
  context: Context,
  shown: Outcome,
  message: BoardMessage | undefined,
): Promise<void> {
  if (!message && !shown.message) return;
  const { moved } = kindOf(context, shown.ref).frame(boardWords(context, shown), shown);
  const recording = recordMessage(context, shown, message).then((old) =>
    retireBoard(context, {
      message: old,
      line: moved,
      revision: shown.stamp.revision,
      // Others may be looking at a shared board. One that was only just shown may have been tapped
      // since, and then its newer revision holds against shrinking, but would not against deleting.
      mustStay: shown.isShared === true || old === message,
    }),
  );
  await quietly(context, 'record a board', recording);
}

/** Gives the message that is no longer needed: the one before, or this one if a newer board came first. */
function recordMessage(
  context: Context,
  shown: Outcome,
  message: BoardMessage | undefined,
): Promise<MessageRef | undefined> {
  return amendGame(context, shown.ref, (slot, records) => {
    const { stored } = slot;
    const isSame = sameMessage(message, stored.message);
    if (!isSame && isOutdated(shown, stored)) return message;
    slot.replace({ message: isSame && message ? { ...stored.message, ...message } : message });
    // A private board may have gone to a DM, and moves that are typed there are meant for it.
    if (message && message.channel !== context.place.channel)
      saveFocus(context, records, shown.ref, message.channel);
    return isSame ? undefined : stored.message;
  });
}

/** When two boards race, the one that shows the older game gives way. */
function isOutdated({ stamp, message }: Outcome, stored: StoredGame): boolean {
  const latest = labelOf(stored);
  if (latest?.id !== stamp.game) return true;
  return latest.revision > stamp.revision && !sameMessage(stored.message, message);
}

async function edit(
  context: Context,
  message: MessageRef,
  view: View,
): Promise<Undelivered | undefined> {
  const place = { ...context.place, channel: message.channel };
  return platformOf(context, place).edit(place, refTo(message), view);
}

function sameMessage(a: MessageRef | undefined, b: MessageRef | undefined): boolean {
  return a?.id === b?.id && a?.channel === b?.channel;
}

function refTo({ channel, id }: MessageRef): MessageRef {
  return { channel, id };
}
