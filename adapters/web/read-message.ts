import { z } from 'zod';
import type { PageMessage } from './protocol.ts';

const short = z.string().max(400);
const move = z.object({
  card: z.int().min(0).max(51),
  to: z.union([z.int().min(0).max(6), z.literal('home')]),
});
const messageSchema: z.ZodType<PageMessage> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('hello'), link: short.optional(), session: short.optional() }),
  z.object({
    type: z.literal('act'),
    id: z.int(),
    seen: z.object({ game: short, revision: z.int().nonnegative() }),
    choice: z.union([z.object({ move }), z.object({ offer: short })]),
  }),
  z.object({ type: z.literal('ping') }),
]);

/** Undefined if the page could not have sent it. */
export function readMessage(bytes: Buffer): PageMessage | undefined {
  try {
    return messageSchema.safeParse(JSON.parse(bytes.toString())).data;
  } catch {
    return undefined;
  }
}
