import {
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type APIButtonComponentWithCustomId,
  type APIComponentInMessageActionRow,
  type APIMessage,
  type RESTPatchAPIChannelMessageJSONBody,
} from 'discord.js';
import type { Image } from '../../render/index.ts';
import type { MessageRef } from '../../src/app/contract/app.ts';
import type { Control, Part, View } from '../../src/app/contract/view.ts';
import { TEXT_CHANNELS } from './commands.ts';
import { toMarkdown } from './markdown.ts';

/** A whole message. Every field is always given, so that an edit leaves nothing old behind. */
export interface Message {
  readonly body: RESTPatchAPIChannelMessageJSONBody;
  readonly file?: Image;
}

/** Discord's copy of a message. A proxy may leave any of it out. */
export type Copy = Partial<APIMessage>;

export function isEphemeral({ flags }: Copy): boolean {
  return ((flags ?? 0) & MessageFlags.Ephemeral) !== 0;
}

export function refOf(channel: string, copy: Copy): MessageRef | undefined {
  return copy.id && !isEphemeral(copy) ? { channel, id: copy.id } : undefined;
}

function styleOf({ style, colour }: Control): APIButtonComponentWithCustomId['style'] {
  if (style === 'hint') return ButtonStyle.Success;
  if (style === 'danger' || colour === 'red') return ButtonStyle.Danger;
  return style === 'move' && !colour ? ButtonStyle.Primary : ButtonStyle.Secondary;
}

function toComponent(control: Control): APIComponentInMessageActionRow {
  const { id, label, url, disabled, picksChannel } = control;
  if (picksChannel) {
    const channel_types = [...TEXT_CHANNELS];
    return { type: ComponentType.ChannelSelect, custom_id: id, placeholder: label, channel_types };
  }
  return url
    ? { type: ComponentType.Button, style: ButtonStyle.Link, url, label, disabled }
    : { type: ComponentType.Button, style: styleOf(control), custom_id: id, label, disabled };
}

export function toMessage(
  { lines, picture, controls = [] }: View,
  file?: Image,
  names?: ReadonlyMap<string, string>,
): Message {
  return {
    file,
    body: {
      content: toMarkdown(picture && !file ? [...lines, ...picture.text] : lines, names),
      components: controls
        .filter((row) => row.length > 0)
        .map((row) => ({ type: ComponentType.ActionRow, components: row.map(toComponent) })),
      attachments: file ? [{ id: '0', filename: file.name, description: picture?.alt }] : [],
      allowed_mentions: { parse: [] },
    },
  };
}

export function usersIn(view: View): string[] {
  return idsIn(view, (part) => 'user' in part && part.user);
}

export function rolesIn(view: View): string[] {
  return idsIn(view, (part) => 'role' in part && part.role);
}

function idsIn(
  { lines, picture }: View,
  idOf: (part: Exclude<Part, string>) => string | false,
): string[] {
  const ids = new Set<string>();
  for (const line of [...lines, ...(picture?.text ?? [])]) {
    for (const part of line) {
      const id = typeof part !== 'string' && idOf(part);
      if (id) ids.add(id);
    }
  }
  return [...ids];
}
