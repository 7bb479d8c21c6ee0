const SIZE = 624;
const SHIFT = 397;

/** MT19937, seeded from an array of 32-bit words. Returns a source of 32-bit numbers. */
export function mersenneTwister(seed: readonly number[]): () => number {
  const state = new Uint32Array(SIZE);
  const at = (index: number): number => state[index % SIZE] ?? 0;
  const spread = (index: number, factor: number): number =>
    Math.imul(at(index - 1) ^ (at(index - 1) >>> 30), factor);

  state[0] = 19650218;
  for (let index = 1; index < SIZE; index++) state[index] = spread(index, 1812433253) + index;

  let cursor = 1;
  const stir = (value: number): void => {
    state[cursor++] = value;
    if (cursor < SIZE) return;
    state[0] = at(SIZE - 1);
    cursor = 1;
  };
  for (let round = 0; round < Math.max(SIZE, seed.length); round++) {
    const word = round % seed.length;
    stir((at(cursor) ^ spread(cursor, 1664525)) + (seed[word] ?? 0) + word);
  }
  for (let round = 1; round < SIZE; round++)
    stir((at(cursor) ^ spread(cursor, 1566083941)) - cursor);
  state[0] = 0x80000000;

  // A deal needs few numbers, so each word is twisted only when it is drawn.
  let next = 0;
  return () => {
    const joined = (at(next) & 0x80000000) | (at(next + 1) & 0x7fffffff);
    let value = at(next + SHIFT) ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    state[next] = value;
    next = (next + 1) % SIZE;
    value ^= value >>> 11;
    value ^= (value << 7) & 0x9d2c5680;
    value ^= (value << 15) & 0xefc60000;
    return (value ^ (value >>> 18)) >>> 0;
  };
}
