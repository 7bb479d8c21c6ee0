import type { Conversation, MessageRef } from '../contract/app.ts';
import type { Line, View } from '../contract/view.ts';
import type { Caller } from '../services.ts';
import type { Words } from '../words/index.ts';

/** One request from a chat, being answered. */
export interface Call extends Caller {
  readonly conversation: Conversation;
  /** The languages that the platform gives for the caller and for their space. */
  readonly locale?: string;
  readonly spaceLocale?: string;
  /** In the platform's language at first, and in the caller's own choice once that is known. */
  words: Words;
  /** The message that was clicked, if the bot can edit it. */
  readonly clicked?: MessageRef;
  /** That message is known to be in the caller's DM with the bot. */
  readonly isInDm?: boolean;
  /** Once a turn has been saved, how many more calls to the store it may make. Otherwise, any. */
  spareCalls?: number;
}

/** For a write that the next turn can make just as well. False if this one has no call left. */
export function takeSpareCall(call: Call): boolean {
  if (call.spareCalls === 0) return false;
  if (call.spareCalls !== undefined) call.spareCalls -= 1;
  return true;
}

/** A request that was turned down and changed nothing. Only the asker sees the view. */
export interface Declined {
  readonly declined: View;
}

/** A handler either answers by itself or says why not. */
export type Handled = Promise<Declined | undefined>;

/** A whole view, or one with a single line. */
type Message = View | Line | string;

export function decline(message: Message): Declined {
  return { declined: viewOf(message) };
}

/** Answers in private. */
export async function tell(call: Call, message: Message): Promise<undefined> {
  await call.conversation.reply({ language: call.words.tag, ...viewOf(message) }, 'private');
}

/** Answers in the message that was clicked. */
export async function rewrite(call: Call, message: Message): Promise<undefined> {
  await call.conversation.replace({ language: call.words.tag, ...viewOf(message) });
}

export async function asAdmin(call: Call, handle: () => Handled): Handled {
  return (await call.isAdmin()) ? handle() : decline(call.words.general.adminsOnly);
}

function viewOf(message: Message): View {
  if (typeof message === 'string') return { lines: [[message]] };
  return 'lines' in message ? message : { lines: [message] };
}
