import type { Log } from '../../app/contract/app.ts';

/** Smaller steps are how a clock is kept right, and are followed at once. */
const TOLERANCE_MS = 2000;

/** A jump that lasts this long is believed: the machine slept, or its clock was put right. */
export const SETTLE_MS = 3 * 60_000;

interface Sources {
  /** The time of day, which can be set. */
  readonly wall: () => number;
  /** Time that only ever runs on. */
  readonly elapsed: () => number;
}

const SYSTEM: Sources = { wall: () => Date.now(), elapsed: () => performance.now() };

/** The system's clock, except that it keeps its own time through a brief jump. */
export function steadyClock(log: Log, { wall, elapsed }: Sources = SYSTEM): () => number {
  let trusted = wall() - elapsed();
  let jump: { readonly offset: number; readonly since: number } | undefined;

  return () => {
    const [time, running] = [wall(), elapsed()];
    const offset = time - running;
    if (Math.abs(offset - trusted) > TOLERANCE_MS) {
      if (!jump || Math.abs(offset - jump.offset) > TOLERANCE_MS) {
        jump = { offset, since: running };
        const seconds = Math.round((offset - trusted) / 1000);
        log.warn({ seconds }, "The system's clock jumped. It is followed if it stays there");
      }
      if (running - jump.since < SETTLE_MS) return Math.round(running + trusted);
    }
    [trusted, jump] = [offset, undefined];
    return time;
  };
}
