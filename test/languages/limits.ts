import { expect } from 'vitest';
import { toMessage } from '../../adapters/discord/message.ts';
import { messageOf } from '../../adapters/slack/outbound/blocks.ts';
import { canDraw } from '../../render/index.ts';
import type { Line, View } from '../../src/app/contract/view.ts';
import { checkMessage } from '../discord/stand-in/checks.ts';
import { messageSchema } from '../slack/stand-in/block-kit.ts';

/** Fields of a drawing that hold a code or a date, and no words. */
const CODES = ['kind', 'deck', 'to', 'mark', 'date', 'name'];

export function wordsInDrawing(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    CODES.includes(key) ? [] : wordsInDrawing(inner),
  );
}

/** All that a view says, apart from ids and things to type. */
export function wordsIn({ lines, picture, controls = [] }: View): string[] {
  const said = (line: Line) =>
    line.flatMap((part) => (typeof part === 'string' ? part : 'bold' in part ? part.bold : []));
  return [
    ...[...lines, ...(picture?.text ?? [])].flatMap(said),
    ...controls.flat().flatMap(({ label, spoken = '' }) => [label, spoken]),
    picture?.alt ?? '',
    ...wordsInDrawing(picture?.drawing),
  ];
}

/** As each adapter would send it at its longest, which is with the picture as text. */
export function expectToFit(view: View): void {
  const { body } = toMessage(view);
  checkMessage(body);
  const lineCount = view.lines.length + (view.picture?.text.length ?? 0);
  expect(body.content!.split('\n').length, body.content!).toBeGreaterThanOrEqual(lineCount);
  messageSchema.parse(messageOf(view, { names: new Map(), surface: 'post' }));
  expect(wordsInDrawing(view.picture?.drawing).filter((text) => !canDraw(text))).toEqual([]);
}
