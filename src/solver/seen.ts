const FIRST_SLOTS = 256;

/** A set of hashes, given as two 32-bit halves, in far less memory than a `Set` would take. */
export class Seen {
  /** Pairs of words, by open addressing. A low word is odd when in use, and 0 when never used. */
  private words = new Int32Array(FIRST_SLOTS * 2);
  private used = 0;

  /** False if it was there already. */
  add(low: number, high: number): boolean {
    const index = this.find(low, high);
    if (this.words[index] !== 0) return false;
    this.words[index] = low | 1;
    this.words[index + 1] = high;
    if (++this.used * 3 > this.words.length) this.grow();
    return true;
  }

  delete(low: number, high: number): void {
    const index = this.find(low, high);
    // An even word matches nothing, yet lets later searches pass over it.
    if (this.words[index] !== 0) this.words[index] = 2;
  }

  private find(low: number, high: number): number {
    const { words } = this;
    const mask = words.length - 2;
    let index = high & mask;
    while (words[index] !== 0 && (words[index] !== (low | 1) || words[index + 1] !== high)) {
      index = (index + 2) & mask;
    }
    return index;
  }

  private grow(): void {
    const old = this.words;
    this.words = new Int32Array(old.length * 2);
    this.used = 0;
    for (let index = 0; index < old.length; index += 2) {
      const low = old[index] as number;
      if (low & 1) this.add(low, old[index + 1] as number);
    }
  }
}
