/** Packs bits into 16-bit words, lowest first, as deflate wants them. */
export class BitWriter {
  #words = new Uint16Array(512);
  #length = 0;
  #waiting = 0;
  #waitingCount = 0;

  get bitCount(): number {
    return this.#length * 16 + this.#waitingCount;
  }

  /** Writes the `count` bits of `value`: 16 at most. */
  write(value: number, count: number): void {
    this.#waiting |= value << this.#waitingCount;
    this.#waitingCount += count;
    if (this.#waitingCount < 16) return;
    this.#reserve(1);
    this.#words[this.#length++] = this.#waiting;
    this.#waiting >>= 16;
    this.#waitingCount -= 16;
  }

  /** Writes `count` bits that another writer packed and aligned, from word `start` of `source`. */
  append(source: Uint16Array, start: number, count: number): void {
    const whole = count >> 4;
    this.#reserve(whole);
    const words = this.#words;
    const shift = this.#waitingCount;
    let waiting = this.#waiting;
    for (let index = 0; index < whole; index++) {
      waiting |= (source[start + index] as number) << shift;
      words[this.#length + index] = waiting;
      waiting >>= 16;
    }
    this.#length += whole;
    this.#waiting = waiting;
    if (count & 15) this.write(source[start + whole] as number, count & 15);
  }

  /** Pads with zeros to the end of the word. */
  align(): void {
    this.write(0, -this.#waitingCount & 15);
  }

  /** Empties the writer. The words that it returns last only until the next write. */
  take(): Uint16Array {
    this.align();
    const words = this.#words.subarray(0, this.#length);
    this.#length = 0;
    return words;
  }

  /** Like `take`, but in bytes. It relies on a little-endian processor, as `rasterise` does. */
  takeBytes(): Uint8Array {
    const length = Math.ceil(this.bitCount / 8);
    return new Uint8Array(this.take().buffer, 0, length);
  }

  #reserve(count: number): void {
    if (this.#length + count <= this.#words.length) return;
    const larger = new Uint16Array(2 * (this.#length + count));
    larger.set(this.#words);
    this.#words = larger;
  }
}
