import { defaultDeserialize } from '@keyv/serialize';

/**
 * Keyv's format: `{"value":…}`, with one more colon before any string that starts with a colon.
 * Keyv's own writer gives the same text, but runs out of a 256 MB heap on a list of 7 MB.
 */
export function encode(value: unknown): string {
  return JSON.stringify({ value }, (_, node: unknown) =>
    typeof node === 'string' && node.startsWith(':') ? `:${node}` : node,
  );
}

/** Damaged text comes back as a string: no schema accepts it, yet it can be saved or removed. */
export function decode(text: string): unknown {
  try {
    const { value = text } = defaultDeserialize<{ value?: unknown }>(text);
    return value;
  } catch {
    return text;
  }
}
