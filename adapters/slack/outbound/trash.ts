import { z } from 'zod';
import { keyOf, partsOf, type Records } from '../../../src/store/records.ts';
import type { Priority } from '../allowances.ts';
import { isLasting } from '../api.ts';
import { slackRecords, tolerate } from '../records.ts';
import type { Tools } from '../tools.ts';

const PREFIX = 'slack:trash:';
const PATIENCE_MS = 2 * 60_000;

export const trashSchema = z.looseObject({
  version: z.literal(1),
  /** The file is left alone until then. */
  after: z.number().optional(),
});

/**
 * The uploads that no message is known to show. A bot cannot list its files, so each has a record
 * here from before it exists until it is shown or deleted. A crash then loses track of none.
 */
export class Trash {
  readonly #tools: Tools;
  readonly #files: Records<z.infer<typeof trashSchema>>;
  #isSweeping = false;

  constructor(tools: Tools) {
    this.#tools = tools;
    this.#files = slackRecords(tools.host, trashSchema);
  }

  /** Has a sweep delete the file once `ms` have passed. Never rejects. */
  async deleteIn(ms: number, space: string, file: string): Promise<void> {
    const { host } = this.#tools;
    const save = { version: 1, after: host.now() + ms } as const;
    const key = PREFIX + keyOf(space, file);
    await tolerate(
      host,
      this.#files.update(key, () => ({ save, result: undefined })),
    );
  }

  /** Takes a file off the list. Never rejects. */
  async unlist(space: string, file: string): Promise<void> {
    await tolerate(this.#tools.host, this.#files.remove(PREFIX + keyOf(space, file)));
  }

  /** Deletes a file in the background. If that cannot be done soon, it is left for `sweep`. */
  discard(space: string, file: string): void {
    this.#tools.inBackground(async () => {
      await this.deleteIn(0, space, file);
      await this.#delete(space, file, 'urgent');
    });
  }

  async sweep(now: number): Promise<void> {
    if (this.#isSweeping) return;
    this.#isSweeping = true;
    try {
      for await (const [key, { after = now }] of this.#files.scan(PREFIX)) {
        if (this.#tools.stopping.aborted) return;
        const [space = '', file = ''] = partsOf(key.slice(PREFIX.length));
        if (after <= now) await this.#delete(space, file, 'scheduled');
      }
    } finally {
      this.#isSweeping = false;
    }
  }

  async #delete(space: string, file: string, priority: Priority): Promise<void> {
    const { api, allowances } = this.#tools;
    const method = 'files.delete';
    if (!(await allowances.take({ space, method, priority }, { patienceMs: PATIENCE_MS }))) return;
    const isSettled = await api.call(space, method, { file }).then(() => true, isLasting);
    if (isSettled) await this.unlist(space, file);
  }
}
