import type { Conversation, Input, MessageRef } from '../contract/app.ts';
import type { Line, View } from '../contract/view.ts';
import type { Context } from './context.ts';

/** A request from a chat, which can be answered there. */
export interface Call extends Context {
  readonly conversation: Conversation;
  readonly input: Input;
  /** The message that was clicked, if the bot can edit it. */
  readonly clicked?: MessageRef;
}

/** A whole view, or one with a single line. */
export type Message = View | Line | string;

/** Answers in private. */
export async function tell(
  call: Pick<Call, 'conversation' | 'words'>,
  message: Message,
): Promise<undefined> {
  await call.conversation.reply({ language: call.words.tag, ...asView(message) }, 'private');
}

/** Answers in the message that was clicked. */
export async function rewrite(call: Call, message: Message): Promise<undefined> {
  await call.conversation.replace({ language: call.words.tag, ...asView(message) });
}

/** Whether they run the whole server or workspace. */
export function runsSpace(call: Call): Promise<boolean> {
  return call.conversation.runsSpace?.() ?? call.isAdmin();
}

export function asView(message: Message): View {
  if (typeof message === 'string') return { lines: [[message]] };
  return 'lines' in message ? message : { lines: [message] };
}
