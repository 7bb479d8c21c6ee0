import type { ZodType } from 'zod';
import { type Records, records } from '../../src/store/records.ts';
import type { Host } from '../common/adapter.ts';

export function slackRecords<T>({ store, log }: Host, schema: ZodType<T>): Records<T> {
  return records(store, schema, (error) => log.warn({ err: error }, 'A Slack record was skipped'));
}

/** Removes the stale records under `prefix`, sparing any that is renewed meanwhile. */
export async function sweep<T>(
  from: Records<T>,
  prefix: string,
  isStale: (record: T) => boolean,
  signal?: AbortSignal,
): Promise<void> {
  for await (const [key, record] of from.scan(prefix)) {
    if (signal?.aborted) return;
    if (!isStale(record)) continue;
    await from.update(key, (current) => ({
      remove: current !== undefined && isStale(current),
      result: undefined,
    }));
  }
}
