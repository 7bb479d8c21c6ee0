import { defaultDeserialize } from '@keyv/serialize';

// Keyv's format is `{"value":…}`, with one more colon before any string that starts with a colon.
// Finding those strings visits every node in JavaScript, which makes reading a record several times
// slower. Hardly any record has one, so plain JSON does unless the text matches this.
const MAY_START_WITH_COLON = /[:,[]\s*":/;

/** Keyv's own writer gives the same text, but runs out of a 256 MB heap on a list of 7 MB. */
export function encode(value: unknown): string {
  const text = JSON.stringify({ value });
  if (!MAY_START_WITH_COLON.test(text)) return text;
  return JSON.stringify({ value }, (_, node: unknown) =>
    typeof node === 'string' && node.startsWith(':') ? `:${node}` : node,
  );
}

/** Damaged text comes back as a string: no schema accepts it, yet it can be saved or removed. */
export function decode(text: string): unknown {
  const parse = MAY_START_WITH_COLON.test(text) ? defaultDeserialize : JSON.parse;
  try {
    const { value = text } = parse(text) as { value?: unknown };
    return value;
  } catch {
    return text;
  }
}
