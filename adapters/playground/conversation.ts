import type { Conversation, Input, MessageRef } from '../../src/app/contract/app.ts';
import { ADMIN, PLACE } from './channel.ts';
import type { Chat } from './chat.ts';
import { commandText } from './command-line.ts';
import type { Message } from './message.ts';
import type { Player } from './protocol.ts';

const MAX_PROMPT_LENGTH = 200;

/** What a player did, and the app's way to answer it. */
export interface Exchange {
  readonly input: Input;
  readonly conversation: Conversation;
}

/** A private message has no reference, as on the chat platforms. */
function referenceTo({ id, onlyFor }: Message): MessageRef | undefined {
  return onlyFor ? undefined : { channel: PLACE.channel, id: String(id) };
}

export function typedLine(chat: Chat, player: Player, typed: string): Exchange {
  const text = typed.length > MAX_PROMPT_LENGTH ? `${typed.slice(0, MAX_PROMPT_LENGTH)}…` : typed;
  return {
    input: { kind: 'text', text: commandText(typed) },
    conversation: {
      ...converse(chat, player, { prompt: { player, text } }),
      update: (message, view) => chat.edit(Number(message.id), view, player),
    },
  };
}

export function click(chat: Chat, player: Player, clicked: Message, control: string): Exchange {
  return {
    input: { kind: 'click', control, message: referenceTo(clicked) },
    conversation: converse(chat, player, { clicked }),
  };
}

function converse(
  chat: Chat,
  player: Player,
  { prompt, clicked }: { readonly prompt?: Message['prompt']; readonly clicked?: Message },
): Conversation {
  let unanswered = prompt;
  let shown: Message | undefined;
  return {
    async reply(view, audience) {
      // The typed line heads its first answer, and so is exactly as private as that answer.
      const content = { view, prompt: unanswered, writtenFor: player };
      unanswered = undefined;
      const onlyFor = audience === 'private' ? player : undefined;
      shown = await chat.add({ ...content, onlyFor });
      return referenceTo(shown);
    },
    async replace(view) {
      const edited = clicked && (await chat.edit(clicked.id, view, player));
      if (!edited) throw new Error('There is no clicked message to replace');
      shown = clicked;
    },
    lastPrivate: () => (shown?.onlyFor ? { handle: String(shown.id) } : undefined),
    isAdmin: () => Promise.resolve(player === ADMIN),
  };
}
