import type { ZodType } from 'zod';
import { type Records, records } from '../../src/store/records.ts';
import type { Host } from '../common/adapter.ts';

export function slackRecords<T>({ store, log }: Host, schema: ZodType<T>): Records<T> {
  return records(store, schema, (error) => log.warn({ err: error }, 'A Slack record was skipped'));
}

/** For records that a message can go out without. Undefined if the store fails. */
export function tolerate<T>({ log }: Host, work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    log.warn({ err: error }, 'A Slack record is out of reach');
    return undefined;
  });
}
