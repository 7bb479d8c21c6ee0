import { z } from 'zod';

const text = (max: number) => z.string().min(1).max(max);
const blockId = text(255).optional();
const distinct = (ids: (string | undefined)[]) =>
  new Set(ids.filter(Boolean)).size === ids.filter(Boolean).length;

/** Any `<…>` but a date, a channel, a user group or a link to Slack was smuggled in by a user. */
const isEscaped = (markup: string) =>
  !/[<>]|&(?!amp;|lt;|gt;)/.test(
    markup.replace(
      /<(!date\^\d+\^|https:\/\/slack\.com\/)[^<>|]+\|[^<>]+>|<(#|!subteam\^)[A-Z0-9]+>/g,
      '',
    ),
  );

/** Slack shows a mark raw unless each outer side has a space or ASCII punctuation. */
const marksWork = (markup: string) =>
  [...markup.matchAll(/```\n[^]*?\n```|`[^`\n]+`|\*[^*\n]+\*/g)].every(({ 0: span, index }) =>
    [markup[index - 1], markup[index + span.length]].every(
      (outside = ' ') => /[ \n!-~]/.test(outside) && !/[\w*`]/.test(outside),
    ),
  );

/** Slack translates a date's tokens for each reader, and leaves the words between them alone. */
const datesAreWordless = (markup: string) =>
  [...markup.matchAll(/<!date\^\d+\^([^|]+)/g)].every(
    ([, format]) => !/\p{L}/u.test(format!.replace(/{\w+}/g, '')),
  );

const plain = (max: number) =>
  z.strictObject({ type: z.literal('plain_text'), text: text(max), emoji: z.boolean() });
const mrkdwn = z.strictObject({
  type: z.literal('mrkdwn'),
  text: text(3000)
    .refine(isEscaped, 'is not escaped')
    .refine(marksWork, 'has a mark that would show raw')
    .refine(datesAreWordless, 'has a date with a word in it'),
  verbatim: z.literal(true),
});

const picker = z.strictObject({
  type: z.literal('conversations_select'),
  action_id: text(255),
  placeholder: plain(150),
  filter: z.strictObject({ include: z.array(z.enum(['im', 'mpim', 'private', 'public'])) }),
});

const button = z.strictObject({
  type: z.literal('button'),
  action_id: text(255),
  text: plain(75),
  accessibility_label: text(75).optional(),
  url: z.url().max(3000).optional(),
  value: text(2000).optional(),
  style: z.enum(['primary', 'danger']).optional(),
});

const block = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('section'),
    block_id: blockId,
    text: mrkdwn,
    // Slack allows less, but may then fold the text behind "see more".
    expand: z.literal(true),
  }),
  z.strictObject({ type: z.literal('context'), elements: z.array(mrkdwn).min(1).max(10) }),
  z
    .strictObject({
      type: z.literal('image'),
      block_id: blockId,
      alt_text: text(2000),
      image_url: text(3000).optional(),
      slack_file: z.strictObject({ id: z.string() }).optional(),
    })
    .refine((image) => !image.image_url !== !image.slack_file, 'needs one source'),
  z.strictObject({
    type: z.literal('actions'),
    block_id: blockId,
    elements: z
      .array(z.union([button, picker]))
      .min(1)
      .max(25)
      .refine((buttons) => distinct(buttons.map((each) => each.action_id)), 'repeats an action_id'),
  }),
]);

/** Block Kit's limits, and the rules that keep a message from notifying anyone. */
export const messageSchema = z.object({
  text: text(4000).refine(isEscaped, 'is not escaped'),
  blocks: z
    .array(block)
    .min(1)
    .max(50)
    .refine((blocks) => distinct(blocks.map((each) => each.block_id)), 'repeats a block_id'),
});

export const homeSchema = z.strictObject({
  type: z.literal('home'),
  private_metadata: text(3000),
  blocks: messageSchema.shape.blocks,
});
