import { z } from 'zod';
import { keyOf, partsOf, type Records } from '../../../src/store/records.ts';
import type { Priority } from '../allowances.ts';
import { isLasting } from '../api.ts';
import { slackRecords } from '../records.ts';
import type { Tools } from '../tools.ts';

const PREFIX = 'slack:trash:';
const PATIENCE_MS = 2 * 60_000;

export const trashSchema = z.looseObject({ version: z.literal(1) });

/** Deletes the uploads that no message shows. */
export class Trash {
  readonly #tools: Tools;
  readonly #files: Records<z.infer<typeof trashSchema>>;

  constructor(tools: Tools) {
    this.#tools = tools;
    this.#files = slackRecords(tools.host, trashSchema);
  }

  /** Holds nobody up. A file that cannot be deleted soon is left for `sweep`. */
  discard(space: string, file: string): void {
    this.#tools.inBackground(async () => {
      if (await this.#delete(space, file, 'urgent')) return;
      await this.#files.create(PREFIX + keyOf(space, file), { version: 1 });
    });
  }

  async sweep(): Promise<void> {
    for await (const [key] of this.#files.scan(PREFIX)) {
      if (this.#tools.stopping.aborted) return;
      const [space = '', file = ''] = partsOf(key.slice(PREFIX.length));
      if (await this.#delete(space, file, 'scheduled')) await this.#files.remove(key);
    }
  }

  /** False if it is worth trying again later. */
  async #delete(space: string, file: string, priority: Priority): Promise<boolean> {
    const { api, allowances } = this.#tools;
    const method = 'files.delete';
    const claim = { space, method, priority } as const;
    if (!(await allowances.take(claim, { patienceMs: PATIENCE_MS }))) return false;
    return api.call(space, method, { file }).then(() => true, isLasting);
  }
}
