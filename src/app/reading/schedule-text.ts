import type { Options } from '../contract/commands.ts';
import type { Unread } from './problems.ts';
import { plainLetters } from './spelling.ts';
import { tidy } from './tidy.ts';

const LABELS = ['time', 'zone', 'days', 'difficulty', 'rules', 'hints', 'role', 'format'] as const;
export type Label = (typeof LABELS)[number];

/** Text that is still to be read, under the option or the label (`zone:`) that it came with. */
export interface Segment {
  readonly label: Label;
  /** The text before anything was taken out. */
  readonly whole: string;
  /** A line break stands wherever something has been taken out. */
  text: string;
}

const NAMES = LABELS.join('|');
const LABEL = new RegExp(
  String.raw`(?<![^\s,;])(?:-*(?:time ?(?=zone))?(?=(?:${NAMES})[:=])|--)(${NAMES})\b[:=]?`,
  'i',
);

/** The role option is left out: it holds an id, not words. */
export function segmentsOf(options: Options): Segment[] {
  return LABELS.filter((option) => option !== 'role').flatMap((option) => {
    const parts = [option, ...plainLetters(tidy(options[option] ?? '')).split(LABEL)];
    return parts.flatMap((part, index) => {
      const label = index % 2 === 0 && LABELS.find((each) => each === part.toLowerCase());
      const text = parts[index + 1]?.replace(/\s+/g, ' ').trim();
      return label && text ? [{ label, whole: text, text }] : [];
    });
  });
}

/** Something that was found, as it was typed and as it is meant. */
export interface Found<Value> {
  readonly typed: string;
  readonly value: Value;
}

/** A pattern for some words, what they mean, and the only label under which they do, if any. */
export type Wording<Value> = readonly [pattern: string, value: Value, label?: Label];

/** Takes out every match of each wording in turn. */
export function takeWords<Value>(
  segments: readonly Segment[],
  wordings: readonly Wording<Value>[],
): Found<Value>[] {
  const found: Found<Value>[] = [];
  for (const [pattern, value, label] of wordings) {
    const words = new RegExp(String.raw`(?<![\p{L}/])(?:${pattern})(?![\p{L}/])`, 'giu');
    for (const segment of segments.filter((each) => !label || each.label === label)) {
      segment.text = segment.text.replace(words, (typed) => {
        found.push({ typed, value });
        return '\n';
      });
    }
  }
  return found;
}

/** A problem if two of the findings differ. */
export function disagreement([first, ...others]: readonly Found<unknown>[]): Unread | undefined {
  const second = others.find(({ value }) => String(value) !== String(first?.value));
  return (
    first &&
    second && { problem: { code: 'given-twice', first: first.typed, second: second.typed } }
  );
}

const FILLER = String.raw`(?:at|in|on|every|each|from|only|and|with|for|post|ping|deals?|games?|please|solitaire|timezone|${NAMES})`;
const EDGES = new RegExp(
  String.raw`^(?:${FILLER}(?![\p{L}/-])|[\s,;:.&@/!]|[+-](?!\s?\d))+|(?:(?<![\p{L}/-])${FILLER}|[\s,;:.&@/!+-])+$`,
  'giu',
);

/** What is left, without the little words that joined it to what was taken. */
export function remainder(text: string): string {
  return text
    .split('\n')
    .map((piece) => piece.replace(EDGES, ''))
    .filter((piece) => piece !== '')
    .join(' ');
}
