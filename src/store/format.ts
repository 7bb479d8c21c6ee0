// Keyv's format is `{"value":…}`, with one more colon before any string that starts with a colon.
// Its own codec visits every node in JavaScript; these do so only where such a string may occur.
const MAY_START_WITH_COLON = /[:,[]":/;

const startsWithColon = (node: unknown): node is string =>
  typeof node === 'string' && node.startsWith(':');

export function encode(value: unknown): string {
  const text = JSON.stringify({ value });
  if (!MAY_START_WITH_COLON.test(text)) return text;
  return JSON.stringify({ value }, (_, node: unknown) =>
    startsWithColon(node) ? `:${node}` : node,
  );
}

/** Damaged text comes back as a string: no schema accepts it, yet it can be saved or removed. */
export function decode(text: string): unknown {
  let envelope: unknown;
  try {
    envelope = MAY_START_WITH_COLON.test(text)
      ? JSON.parse(text, (_, node: unknown) => (startsWithColon(node) ? node.slice(1) : node))
      : JSON.parse(text);
  } catch {
    return text;
  }
  return typeof envelope === 'object' && envelope && 'value' in envelope ? envelope.value : text;
}
