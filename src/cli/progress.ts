const EVERY_MS = 200;
const CLEAR_LINE = '\r\x1b[K';

interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

export interface Progress {
  /** `describe` is called a few times a second at most. */
  show(describe: () => string): void;
  clear(): void;
}

/** One line that rewrites itself on a terminal. Elsewhere it prints nothing. */
export function progressOn(output: Output): Progress {
  let shownAt = -Infinity;
  return {
    show(describe) {
      if (!output.isTTY || performance.now() - shownAt < EVERY_MS) return;
      shownAt = performance.now();
      output.write(CLEAR_LINE + describe());
    },
    clear() {
      if (shownAt > -Infinity) output.write(CLEAR_LINE);
      shownAt = -Infinity;
    },
  };
}
