/** Packs bits into 32-bit words, lowest first, as deflate wants them. */
export class BitWriter {
  /** The word that is being filled has zeros above its bits. Later words hold rubbish. */
  #words = new Int32Array(256);
  #bitCount = 0;

  get bitCount(): number {
    return this.#bitCount;
  }

  /** Writes the `count` bits of `value`: 32 at most. */
  write(value: number, count: number): void {
    const at = this.#bitCount >> 5;
    const shift = this.#bitCount & 31;
    const words = this.#reaching(at + 1);
    words[at] = (words[at] as number) | (value << shift);
    words[at + 1] = carryOf(value, shift);
    this.#bitCount += count;
  }

  /** Writes `count` bits that were taken from another writer, from word `start` of `source`. */
  append(source: Int32Array, start: number, count: number): void {
    const at = this.#bitCount >> 5;
    const shift = this.#bitCount & 31;
    const length = wordsFor(count);
    const words = this.#reaching(at + length);
    let carry = words[at] as number;
    for (let index = 0; index < length; index++) {
      const word = source[start + index] as number;
      words[at + index] = carry | (word << shift);
      carry = carryOf(word, shift);
    }
    words[at + length] = carry;
    this.#bitCount += count;
  }

  /** Empties the writer, and gives its words with zeros after the last bit. */
  take(): Int32Array {
    const words = this.#words.slice(0, wordsFor(this.#bitCount));
    this.clear();
    return words;
  }

  clear(): void {
    this.#bitCount = this.#words[0] = 0;
  }

  /** Lasts only until the next write. It relies on a little-endian processor, as `rasterise` does. */
  bytes(): Uint8Array {
    return new Uint8Array(this.#words.buffer, 0, Math.ceil(this.#bitCount / 8));
  }

  #reaching(last: number): Int32Array {
    if (last < this.#words.length) return this.#words;
    const larger = new Int32Array(2 * last);
    larger.set(this.#words);
    return (this.#words = larger);
  }
}

export function wordsFor(bitCount: number): number {
  return (bitCount + 31) >> 5;
}

/** What `<< shift` pushes out of a word. In two steps, because a shift by 32 does nothing. */
function carryOf(word: number, shift: number): number {
  return (word >>> 1) >>> (31 - shift);
}
