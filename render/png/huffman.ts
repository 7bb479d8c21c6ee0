const MAX_LENGTH = 15;

/** For each symbol, its bits in writing order and how many they are. */
export interface HuffmanCode {
  readonly bits: readonly number[];
  readonly lengths: readonly number[];
}

function codeLengths(counts: readonly number[], floor: number): number[] {
  const lengths = counts.map(() => 0);
  let trees = counts.map((count, symbol) => ({
    weight: Math.max(count, floor),
    symbols: [symbol],
  }));
  while (trees.length > 1) {
    trees.sort((a, b) => a.weight - b.weight);
    const lightest = trees.slice(0, 2);
    const symbols = lightest.flatMap((tree) => tree.symbols);
    for (const symbol of symbols) lengths[symbol] = (lengths[symbol] ?? 0) + 1;
    const weight = lightest.reduce((sum, tree) => sum + tree.weight, 0);
    trees = [{ weight, symbols }, ...trees.slice(2)];
  }
  // Making the rarest symbols less rare flattens the tree.
  return Math.max(...lengths) > MAX_LENGTH ? codeLengths(counts, floor * 2) : lengths;
}

export function reversed(value: number, length: number): number {
  let result = 0;
  for (let bit = 0; bit < length; bit++) result = (result << 1) | ((value >> bit) & 1);
  return result;
}

/** The canonical code of RFC 1951, section 3.2.2. Symbols that were never seen get one too. */
export function huffmanCode(counts: readonly number[]): HuffmanCode {
  const lengths = codeLengths(counts, 1);
  const bits = lengths.map(() => 0);
  for (let length = 1, next = 0; length <= MAX_LENGTH; length++, next <<= 1) {
    lengths.forEach((own, symbol) => {
      if (own === length) bits[symbol] = reversed(next++, length);
    });
  }
  return { bits, lengths };
}
