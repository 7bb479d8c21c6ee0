import { WebAPIPlatformError } from '@slack/web-api';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { draw, PictureUnavailable, whyNoPictures } from '../../../render/index.ts';
import type { Drawing } from '../../../src/app/contract/picture.ts';
import { isLasting } from '../api.ts';
import type { Tools } from '../tools.ts';
import { digestOf } from './digest.ts';
import type { Trash } from './trash.ts';

/** Slack processes most files within the first of these, and nearly all within the second. */
export const USUAL_PROCESSING_MS = 3000;
export const LONGEST_PROCESSING_MS = 30_000;

const FIRST_RETRY_MS = 500;
/** After a file that was ready at the first try, the next is tried this much sooner. */
const SPEED_UP = 0.98;
const MISSES_BEFORE_PAUSE = 3;
const PAUSE_MS = 10 * 60_000;

const nonEmpty = <T extends z.ZodType>(item: T): z.ZodTuple<[T], T> => z.tuple([item], item);
const uploaded = z.object({
  files: nonEmpty(z.object({ files: nonEmpty(z.object({ id: z.string() })) })),
});

/** A new file that no message shows yet. */
export interface Upload {
  readonly space: string;
  readonly file: string;
  readonly digest: string;
  /** How long it had been given at each try that found it unprocessed. */
  readonly refusedAfterMs: number[];
}

/** How uploads have been going in one workspace. */
interface Experience {
  processingMs?: number;
  /** Files in a row that were refused, or not ready in the usual time. */
  misses: number;
  pausedUntil: number;
}

/** Pictures as Slack files, shared with no channel. */
export class Uploads {
  readonly #tools: Tools;
  readonly #trash: Trash;
  readonly #experience = new LRUCache<string, Experience>({
    max: 10_000,
    memoMethod: () => ({ misses: 0, pausedUntil: -Infinity }),
  });

  constructor(tools: Tools, trash: Trash) {
    this.#tools = tools;
    this.#trash = trash;
  }

  /** False for a while in a workspace where they keep failing. */
  areWorthTrying(space: string): boolean {
    return !whyNoPictures() && this.#tools.timer.now() >= this.#experience.memo(space).pausedUntil;
  }

  /** Undefined if it could not be drawn or uploaded. */
  async add(space: string, drawing: Drawing): Promise<Upload | undefined> {
    const { api, host } = this.#tools;
    try {
      const { bytes, name } = await draw(drawing);
      const answer = await api.call(space, 'files.uploadV2', { file: bytes, filename: name });
      const file = uploaded.parse(answer).files[0].files[0].id;
      return { space, file, digest: digestOf(drawing), refusedAfterMs: [] };
    } catch (error) {
      if (error instanceof PictureUnavailable) return undefined;
      host.log.warn({ err: error, space }, 'A picture could not be uploaded to Slack');
      if (isLasting(error)) this.#noteMiss(space);
      return undefined;
    }
  }

  /**
   * Sends a message with a new file, which Slack refuses until it is processed. Each try counts
   * against a rate limit, so the first waits as long as this workspace's files have needed.
   * Undefined if the file is not ready in time, or `send` gives up. It can then be called again.
   */
  async whenProcessed<T>(
    upload: Upload,
    { patienceMs, signal }: { readonly patienceMs: number; readonly signal?: AbortSignal },
    send: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const { timer, stopping } = this.#tools;
    const { space, refusedAfterMs: refusals } = upload;
    for (;;) {
      const limitMs = stopping.aborted ? USUAL_PROCESSING_MS : patienceMs;
      const waitedMs = refusals.at(-1) ?? 0;
      const dueMs =
        refusals.length === 0
          ? (this.#experience.memo(space).processingMs ?? 0)
          : Math.min(waitedMs + FIRST_RETRY_MS * 2 ** (refusals.length - 1), limitMs);
      if (waitedMs >= limitMs || dueMs > limitMs) return undefined;
      const interruptions = [signal ?? [], dueMs > USUAL_PROCESSING_MS ? stopping : []].flat();
      await timer.sleep(dueMs - waitedMs, ...interruptions);
      if (interruptions.some(({ aborted }) => aborted)) return undefined;
      try {
        const result = await send();
        if (result !== undefined) this.#learnFrom(upload, dueMs);
        return result;
      } catch (error) {
        if (!isUnprocessed(error)) throw error;
        refusals.push(dueMs);
      }
    }
  }

  /** Deletes a file that will not be shown after all. */
  abandon({ space, file, refusedAfterMs }: Upload): void {
    if (refusedAfterMs.some((ms) => ms >= USUAL_PROCESSING_MS)) this.#noteMiss(space);
    this.#trash.discard(space, file);
  }

  #learnFrom({ space, refusedAfterMs }: Upload, neededMs: number): void {
    const experience = this.#experience.memo(space);
    const known = experience.processingMs ?? (neededMs < USUAL_PROCESSING_MS ? neededMs : 0);
    // One slow file moves the estimate by one step at most.
    experience.processingMs =
      refusedAfterMs.length === 0 ? known * SPEED_UP : Math.min(neededMs, known + FIRST_RETRY_MS);
    experience.misses = 0;
  }

  #noteMiss(space: string): void {
    const experience = this.#experience.memo(space);
    if (++experience.misses < MISSES_BEFORE_PAUSE) return;
    experience.pausedUntil = this.#tools.timer.now() + PAUSE_MS;
    this.#tools.host.log.warn(
      { space },
      'Uploads to this Slack workspace keep failing, so its boards are text for ten minutes. PUBLIC_URL needs no uploads',
    );
  }
}

function isUnprocessed(error: unknown): boolean {
  return (
    error instanceof WebAPIPlatformError && /invalid slack file/i.test(JSON.stringify(error.data))
  );
}
