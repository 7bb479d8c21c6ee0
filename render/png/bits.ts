/** Packs bits into bytes, lowest first, as deflate wants them. */
export class BitWriter {
  #bytes = new Uint8Array(1024);
  #length = 0;
  #waiting = 0;
  #waitingCount = 0;

  get bitCount(): number {
    return this.#length * 8 + this.#waitingCount;
  }

  /** Writes the `count` bits of `value`: 16 at most. */
  write(value: number, count: number): void {
    this.#waiting |= value << this.#waitingCount;
    this.#waitingCount += count;
    if (this.#waitingCount < 16) return;
    if (this.#length === this.#bytes.length) this.#grow();
    this.#bytes[this.#length++] = this.#waiting;
    this.#bytes[this.#length++] = this.#waiting >> 8;
    this.#waiting >>>= 16;
    this.#waitingCount -= 16;
  }

  /** Writes `count` bits that another writer packed, from byte `start` of `source`. */
  append(source: Uint8Array, start: number, count: number): void {
    for (let at = start, left = count; left > 0; at += 2, left -= 16) {
      this.write((source[at] as number) | ((source[at + 1] as number) << 8), Math.min(left, 16));
    }
  }

  /** Pads with zeros, so that what was written can be given to `append`. */
  align(): void {
    this.write(0, -this.#waitingCount & 15);
  }

  /** Empties the writer. The bytes that it returns last only until the next write. */
  take(): Uint8Array {
    const length = Math.ceil(this.bitCount / 8);
    this.align();
    this.#length = 0;
    return this.#bytes.subarray(0, length);
  }

  #grow(): void {
    const larger = new Uint8Array(this.#bytes.length * 2);
    larger.set(this.#bytes);
    this.#bytes = larger;
  }
}
