import { z } from 'zod';
import { recordType } from '../../../src/store/record-type.ts';
import type { Priority } from '../allowances.ts';
import { isLasting } from '../api.ts';
import { tolerate, type Tools } from '../tools.ts';

const PATIENCE_MS = 2 * 60_000;

export const trashedFiles = recordType({
  name: 'slack:trash',
  key: ['space', 'file'],
  schema: z.looseObject({
    version: z.literal(1),
    /** The file is left alone until then. */
    after: z.number().optional(),
  }),
});

/**
 * The uploads that no message is known to show. A bot cannot list its files, so each has a record
 * here from before it exists until it is shown or deleted. A crash then loses track of none.
 */
export class Trash {
  readonly #tools: Tools;
  #isSweeping = false;

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  /** Has a sweep delete the file once `ms` have passed. Never rejects. */
  async deleteIn(ms: number, space: string, file: string): Promise<void> {
    const { host } = this.#tools;
    const record = { version: 1, after: host.now() + ms } as const;
    await tolerate(host, host.records.overwrite(trashedFiles.at({ space, file }), record));
  }

  /** Takes a file off the list. Never rejects. */
  async unlist(space: string, file: string): Promise<void> {
    const { host } = this.#tools;
    await tolerate(host, host.records.remove(trashedFiles.at({ space, file })));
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
      for await (const { id, read } of this.#tools.host.records.scan(trashedFiles)) {
        if (this.#tools.stopping.aborted) return;
        const record = read();
        if (record && (record.after ?? now) <= now)
          await this.#delete(id.space, id.file, 'scheduled');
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
