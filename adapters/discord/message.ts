import {
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type APIButtonComponent,
  type APIMessage,
  type RESTPatchAPIChannelMessageJSONBody,
} from 'discord.js';
import { draw, type Image } from '../../render/index.ts';
import type { Log, MessageRef } from '../../src/app/contract/app.ts';
import type { Control, View } from '../../src/app/contract/view.ts';
import { hasStatus, isTooLate } from './failure.ts';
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

/** Discord took a message but did not put its new picture on it. */
export class PictureLost extends Error {
  override readonly name = 'PictureLost';
}

const STYLES = {
  hint: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
  move: ButtonStyle.Primary,
} as const;

function toButton({ id, label, style, disabled }: Control): APIButtonComponent {
  return {
    type: ComponentType.Button,
    custom_id: id,
    label,
    style: style ? STYLES[style] : ButtonStyle.Secondary,
    disabled,
  };
}

export function toMessage({ lines, picture, controls = [] }: View, file?: Image): Message {
  return {
    file,
    body: {
      content: toMarkdown(picture && !file ? [...lines, ...picture.text] : lines),
      components: controls
        .filter((row) => row.length > 0)
        .map((row) => ({ type: ComponentType.ActionRow, components: row.map(toButton) })),
      attachments: file ? [{ id: '0', filename: file.name, description: picture?.alt }] : [],
      allowed_mentions: { parse: [] },
    },
  };
}

/** Whether the same message might get through without its file. */
export function mayBlameFile(error: unknown): boolean {
  return error instanceof PictureLost || (hasStatus(error, 400, 403, 413) && !isTooLate(error));
}

/** Sends a view with its picture or, if that cannot be drawn or attached, with its text. */
export async function deliver<Result>(
  view: View,
  log: Log,
  send: (message: Message) => Promise<Result>,
): Promise<Result> {
  let file: Image | undefined;
  try {
    file = view.picture && (await draw(view.picture.drawing));
  } catch (error) {
    log.error({ err: error }, 'A picture could not be drawn, so its text is sent');
  }
  try {
    return await send(toMessage(view, file));
  } catch (error) {
    if (!file || !mayBlameFile(error)) throw error;
    const result = await send(toMessage(view));
    log.warn({ err: error }, 'Discord turned a picture down, so its text was sent');
    return result;
  }
}
