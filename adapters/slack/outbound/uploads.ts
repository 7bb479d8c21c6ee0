import { setTimeout as sleep } from 'node:timers/promises';
import { WebAPIPlatformError } from '@slack/web-api';
import { z } from 'zod';
import { draw } from '../../../render/index.ts';
import type { Drawing } from '../../../src/app/contract/picture.ts';
import { keyOf, partsOf } from '../../../src/store/records.ts';
import type { Host } from '../../common/adapter.ts';
import { type Api, isLasting } from '../api.ts';

const PROCESSING_DEADLINE_MS = 3000;
const FIRST_RETRY_MS = 250;
const TRASH = 'slack:trash:';

const nonEmpty = <T extends z.ZodType>(item: T): z.ZodTuple<[T], T> => z.tuple([item], item);
const uploaded = z.object({
  files: nonEmpty(z.object({ files: nonEmpty(z.object({ id: z.string() })) })),
});

/** Pictures as Slack files, shared with no channel. */
export class Uploads {
  readonly #api: Api;
  readonly #host: Host;
  /** How long Slack has lately needed to process a file. */
  #processingMs = 0;

  constructor(api: Api, host: Host) {
    this.#api = api;
    this.#host = host;
  }

  /** The new file's id, or undefined if it could not be drawn or uploaded. */
  async add(space: string, drawing: Drawing): Promise<string | undefined> {
    try {
      const { bytes, name } = await draw(drawing);
      const answer = await this.#api.call(space, 'files.uploadV2', { file: bytes, filename: name });
      return uploaded.parse(answer).files[0].files[0].id;
    } catch (error) {
      this.#host.log.warn({ err: error, space }, 'A picture could not be uploaded to Slack');
      return undefined;
    }
  }

  /**
   * Sends a message that holds a new file, which Slack refuses until it is processed. Each try
   * counts against the workspace's rate limit, so the first waits about as long as the last needed.
   */
  async onceProcessed<T>(send: () => Promise<T>): Promise<T> {
    let waited = this.#processingMs * 0.9;
    if (waited > 0) await sleep(waited);
    const deadline = performance.now() + PROCESSING_DEADLINE_MS - waited;
    for (let pause = FIRST_RETRY_MS; ; pause *= 1.5) {
      try {
        const result = await send();
        this.#processingMs = waited;
        return result;
      } catch (error) {
        const wait = Math.min(pause, deadline - performance.now());
        if (!isUnprocessed(error) || wait <= 0) throw error;
        await sleep(wait);
        waited += wait;
      }
    }
  }

  /** Never rejects. A file that cannot be deleted just now is left for `emptyTrash`. */
  async discard(space: string, file: string): Promise<void> {
    if (await this.#delete(space, file)) return;
    await this.#host.store
      .update(TRASH + keyOf(space, file), () => ({ save: { version: 1 }, result: undefined }))
      .catch((error: unknown) => {
        this.#host.log.warn({ err: error, space, file }, 'An old picture was left on Slack');
      });
  }

  async emptyTrash(signal: AbortSignal): Promise<void> {
    for await (const [key] of this.#host.store.scan(TRASH)) {
      if (signal.aborted) return;
      const [space = '', file = ''] = partsOf(key.slice(TRASH.length));
      if (!(await this.#delete(space, file))) continue;
      await this.#host.store.update(key, () => ({ remove: true, result: undefined }));
    }
  }

  /** False if it is worth trying again later. */
  async #delete(space: string, file: string): Promise<boolean> {
    try {
      await this.#api.call(space, 'files.delete', { file });
      return true;
    } catch (error) {
      return isLasting(error);
    }
  }
}

function isUnprocessed(error: unknown): boolean {
  return (
    error instanceof WebAPIPlatformError && /invalid slack file/i.test(JSON.stringify(error.data))
  );
}
