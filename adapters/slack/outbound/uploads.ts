import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { draw, PictureUnavailable, whyNoPictures } from '../../../render/index.ts';
import type { Drawing } from '../../../src/app/contract/picture.ts';
import { recordType } from '../../../src/store/record-type.ts';
import { isLasting, isUnprocessed, mayHaveWorked } from '../api.ts';
import { tolerate, type Tools } from '../tools.ts';
import { CircuitBreaker } from './circuit-breaker.ts';
import { digestOf } from './digest.ts';
import type { Trash } from './trash.ts';

/** Slack processes most files within the first of these, and nearly all within the second. */
export const USUAL_PROCESSING_MS = 3000;
export const LONGEST_PROCESSING_MS = 30_000;

/** When a file is tried, counted from its first try. */
const TRIES_MS = [0, 500, 1500, 3000, 6000, 12_000, 20_000, 30_000];
/** The most that one slow file can add to a workspace's wait. */
const MAX_RISE_MS = 1500;
const WAIT_LIFETIME_MS = 10 * 60_000;
/** How long a file is kept if the bot crashes before using it, and if a message may be showing it. */
const KEEP_UNUSED_MS = 10 * 60_000;
const KEEP_SHOWN_MS = 90 * 24 * 60 * 60_000;

const uploadUrl = z.object({ file_id: z.string(), upload_url: z.url() });

export const swapReports = recordType({
  name: 'slack:swaps',
  key: ['space'],
  schema: z.looseObject({ version: z.literal(1), areShown: z.boolean() }),
});

/** A new file. Whoever has one must `release` it. */
export interface Upload {
  readonly space: string;
  readonly file: string;
  readonly digest: string;
  readonly uploadedAt: number;
  /** The file's age at its first try. */
  readonly waitMs: number;
  /** How many tries have found it unprocessed. */
  refusals: number;
  /** A message with it was accepted, or was sent and got no answer. */
  mayBeShown: boolean;
}

/** Pictures as Slack files, shared with no channel. */
export class Uploads {
  readonly #tools: Tools;
  readonly #trash: Trash;
  readonly #breaker: CircuitBreaker;
  /**
   * How long each workspace's files have needed. A try that comes too early wastes a call, so a
   * wait never falls. It expires, and is then learned again.
   */
  readonly #waits = new LRUCache<string, number>({ max: 10_000, ttl: WAIT_LIFETIME_MS });

  constructor(tools: Tools, trash: Trash) {
    this.#tools = tools;
    this.#trash = trash;
    this.#breaker = new CircuitBreaker(tools.timer);
  }

  /** False for a while in a workspace where they keep failing. */
  areWorthTrying(space: string): boolean {
    return !whyNoPictures() && !this.#breaker.isOpen(space);
  }

  /** False if an admin has seen that a file stays blank when an edit adds it. */
  async areSwapsShown(space: string): Promise<boolean> {
    const { host } = this.#tools;
    return (await tolerate(host, host.records.get(swapReports.at({ space }))))?.areShown ?? true;
  }

  async reportSwaps(space: string, areShown: boolean): Promise<void> {
    const report = { version: 1, areShown } as const;
    await this.#tools.host.records.update(swapReports.at({ space }), (old) => ({
      ...old,
      ...report,
    }));
  }

  forgetSpace(space: string): Promise<void> {
    return this.#tools.host.records.remove(swapReports.at({ space }));
  }

  /**
   * Undefined if it could not be drawn or uploaded. `guessMs` is the wait to use if the workspace's
   * is not known.
   */
  async add(
    space: string,
    drawing: Drawing,
    { guessMs }: { readonly guessMs: number },
  ): Promise<Upload | undefined> {
    const { api, host, timer } = this.#tools;
    try {
      const { bytes, name } = await draw(drawing);
      // These are the steps of `filesUploadV2`, which gives the id too late for the trash.
      const { file_id: file, upload_url: url } = uploadUrl.parse(
        await api.call(space, 'files.getUploadURLExternal', {
          filename: name,
          length: bytes.length,
        }),
      );
      await this.#trash.deleteIn(KEEP_UNUSED_MS, space, file);
      await api.sendBytes(space, url, bytes, name);
      await api.call(space, 'files.completeUploadExternal', { files: [{ id: file, title: name }] });
      const waitMs = this.#waits.get(space) ?? guessMs;
      const digest = digestOf(drawing);
      return {
        space,
        file,
        digest,
        uploadedAt: timer.now(),
        waitMs,
        refusals: 0,
        mayBeShown: false,
      };
    } catch (error) {
      if (error instanceof PictureUnavailable) {
        api.reasons.note(space, error.name);
        return undefined;
      }
      host.log.warn({ err: error, space }, 'A picture could not be uploaded to Slack');
      if (isLasting(error)) this.#noteFailure(space);
      return undefined;
    }
  }

  /**
   * Calls `send`, which sends a message with the file, until Slack stops refusing it as unprocessed.
   * Undefined if the file is not ready in time, or `send` gives up. It can then be called again.
   */
  async whenProcessed<T>(
    upload: Upload,
    { patienceMs, signal }: { readonly patienceMs: number; readonly signal?: AbortSignal },
    send: () => Promise<T | undefined>,
  ): Promise<T | undefined> {
    const { timer, stopping } = this.#tools;
    for (; ; upload.refusals++) {
      const dueMs = nextTryMs(upload);
      if (dueMs > patienceMs) return undefined;
      // A bot that is stopping has time for the usual wait, and no more.
      const interruptions = [signal ?? [], dueMs > USUAL_PROCESSING_MS ? stopping : []].flat();
      await timer.sleep(upload.uploadedAt + dueMs - timer.now(), ...interruptions);
      if (interruptions.some(({ aborted }) => aborted)) return undefined;
      try {
        return await this.#try(upload, send);
      } catch (error) {
        if (!isUnprocessed(error)) throw error;
      }
    }
  }

  /** Deletes the file, unless a message may be showing it. */
  release(upload: Upload): void {
    if (upload.mayBeShown) return;
    const lastRefusalMs = upload.waitMs + (TRIES_MS[upload.refusals - 1] ?? -Infinity);
    if (lastRefusalMs >= USUAL_PROCESSING_MS) this.#noteFailure(upload.space);
    this.#trash.discard(upload.space, upload.file);
  }

  async #try<T>(upload: Upload, send: () => Promise<T | undefined>): Promise<T | undefined> {
    const { space, file, waitMs, refusals } = upload;
    const ageMs = this.#tools.timer.now() - upload.uploadedAt;
    // If the bot is killed during the call, nobody will know whether the message has the file.
    await this.#trash.deleteIn(KEEP_SHOWN_MS, space, file);
    try {
      const result = await send();
      if (result === undefined) return undefined;
      upload.mayBeShown = true;
      this.#breaker.record(space, true);
      const neededMs = refusals === 0 ? waitMs : Math.min(ageMs, waitMs + MAX_RISE_MS);
      if (neededMs > (this.#waits.get(space) ?? -1)) this.#waits.set(space, neededMs);
      return result;
    } catch (error) {
      upload.mayBeShown ||= mayHaveWorked(error);
      if (!upload.mayBeShown) await this.#trash.deleteIn(KEEP_UNUSED_MS, space, file);
      throw error;
    }
  }

  #noteFailure(space: string): void {
    this.#breaker.record(space, false);
    if (!this.#breaker.isOpen(space)) return;
    this.#tools.host.log.warn(
      { space },
      'Uploads to this Slack workspace keep failing, so its boards are text for ten minutes. PUBLIC_URL needs no uploads',
    );
  }
}

/** The age at which a file is next tried. */
function nextTryMs({ waitMs, refusals }: Upload): number {
  return waitMs + (TRIES_MS[refusals] ?? Infinity);
}
