import { z } from 'zod';
import {
  DAY_MARKS,
  DECK_STYLES,
  type Drawing,
  MOMENT_KINDS,
} from '../../src/app/contract/picture.ts';

const text = z.string();
const count = z.int().nonnegative();
const card = count.max(51);
const move = z.object({ card, to: z.union([count, z.literal('home')]) });
const figure = z.object({ label: text, value: text });

const scene = z.object({
  board: z.object({
    columns: z.array(z.object({ hidden: count, up: z.array(card) })),
    home: z.object({ C: count, D: count, H: count, S: count }),
  }),
  deck: z.enum(DECK_STYLES),
  moved: card.optional(),
  turned: z.array(card).optional(),
  movable: z.array(card).optional(),
  hint: move.optional(),
  played: move.optional(),
  title: text,
  detail: text,
  banner: text.optional(),
});

const stats = z.object({
  title: text,
  figures: z.array(figure),
  titles: z.array(figure).optional(),
  wins: z
    .object({
      title: text,
      legend: z.object({ unassisted: text, all: text }),
      rows: z.array(z.object({ label: text, unassisted: count, all: count })),
    })
    .optional(),
  accuracy: z.object({ title: text, value: text, points: z.array(z.number()) }).optional(),
  calendarTitle: text,
  calendar: z.array(z.object({ date: text, mark: z.enum(DAY_MARKS) })),
  weekdays: z.array(text).optional(),
  legend: z.record(z.enum(DAY_MARKS).exclude(['none']), text).optional(),
});

const review = z.object({
  scene: scene.optional(),
  title: text,
  chances: z.array(z.number()),
  moments: z.array(z.object({ move: count, kind: z.enum(MOMENT_KINDS) })),
  current: count.optional(),
  legend: z.record(z.enum([...MOMENT_KINDS, 'played', 'better']), text),
});

const standings = z.object({
  title: text,
  subtitle: text,
  rows: z.array(
    z.object({
      place: count,
      name: text,
      score: text,
      detail: text.optional(),
      assisted: z.boolean().optional(),
      own: z.boolean().optional(),
    }),
  ),
  final: z.boolean().optional(),
  assistedLabel: text,
  footer: text.optional(),
});

/** A drawing, as it is stored with a message. */
export const drawingSchema: z.ZodType<Drawing> = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('board'), scene }),
  z.object({ kind: z.literal('stats'), card: stats }),
  z.object({ kind: z.literal('review'), card: review }),
  z.object({ kind: z.literal('standings'), card: standings }),
  z.object({ kind: z.literal('replay'), scenes: z.array(scene) }),
]);
