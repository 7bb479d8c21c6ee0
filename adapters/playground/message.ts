import { createHash } from 'node:crypto';
import { z } from 'zod';
import { COMMAND_NAMES, commandAsText } from '../../src/app/contract/commands.ts';
import type { Drawing } from '../../src/app/contract/picture.ts';
import type { Line } from '../../src/app/contract/view.ts';
import { playerSchema } from './channel.ts';
import { drawingSchema } from './drawing.ts';
import type { PageLine, PageMessage, Player } from './protocol.ts';

const list = <T extends z.ZodType>(item: T): z.ZodReadonly<z.ZodArray<T>> =>
  z.array(item).readonly();

const count = z.int().nonnegative();

const line = list(
  z.union([
    z.string(),
    z.object({ bold: z.string() }),
    z.object({ code: z.string() }),
    z.object({
      command: z.object({
        name: z.enum(COMMAND_NAMES),
        options: z.record(z.string(), z.string().optional()).optional(),
      }),
    }),
    z.object({ channel: z.string() }),
    z.object({ role: z.string() }),
    z.object({ user: z.string() }),
    z.object({ time: z.number() }),
  ]),
);

const control = z.object({
  id: z.string(),
  label: z.string(),
  style: z.enum(['hint', 'danger', 'move']).optional(),
  disabled: z.boolean().optional(),
  colour: z.enum(['red', 'black']).optional(),
  spoken: z.string().optional(),
  url: z.string().optional(),
  picksChannel: z.boolean().optional(),
});

/** An edit replaces the whole view and saves the rest again, so the rest keeps unknown fields. */
export const messageSchema = z.looseObject({
  version: z.literal(1),
  id: count,
  revision: count,
  at: z.number(),
  onlyFor: playerSchema.optional(),
  writtenFor: playerSchema.optional(),
  prompt: z.looseObject({ player: playerSchema, text: z.string() }).optional(),
  view: z.object({
    lines: list(line),
    picture: z.object({ drawing: drawingSchema, alt: z.string(), text: list(line) }).optional(),
    textPicture: z.object({ firstLine: count, lineCount: count, alt: z.string() }).optional(),
    controls: list(list(control)).optional(),
    sequence: z.number().optional(),
    language: z.string().optional(),
  }),
});

/** One of the bot's messages, as it is stored. */
export type Message = Readonly<z.infer<typeof messageSchema>>;

export function isVisibleTo(player: Player, { onlyFor }: Message): boolean {
  return onlyFor === undefined || onlyFor === player;
}

/** Part of a picture's address, so that a browser may cache it for good. */
export function fingerprint(picture: Drawing): string {
  return createHash('sha256').update(JSON.stringify(picture)).digest('hex').slice(0, 16);
}

export function forPage(player: Player, message: Message): PageMessage {
  const { id, revision, at, prompt, writtenFor, view } = message;
  return {
    id,
    revision,
    at,
    prompt,
    private: message.onlyFor !== undefined,
    writtenFor,
    language: view.language,
    lines: view.lines.map(lineForPage),
    picture: view.picture && {
      url: `/picture?player=${player}&message=${id}&drawing=${fingerprint(view.picture.drawing)}`,
      alt: view.picture.alt,
      text: view.picture.text.map(lineForPage),
    },
    textPicture: view.textPicture,
    // There is no other channel to pick.
    controls: view.controls?.filter(([first]) => !first?.picksChannel) ?? [],
  };
}

function lineForPage(parts: Line): PageLine {
  return parts.map((part) =>
    typeof part === 'object' && 'command' in part ? { code: commandAsText(part.command) } : part,
  );
}
