/** Remembers what `make` returns for up to `limit` keys, and then forgets the oldest. */
export function cached<Input, Output>(
  limit: number,
  keyOf: (input: Input) => string | number,
  make: (input: Input) => Output,
): (input: Input) => Output {
  const entries = new Map<string | number, Output>();
  return (input) => {
    const key = keyOf(input);
    let output = entries.get(key);
    if (output === undefined) {
      output = make(input);
      if (entries.size >= limit) entries.delete(entries.keys().next().value ?? key);
      entries.set(key, output);
    }
    return output;
  };
}
