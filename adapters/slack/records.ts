import type { ZodType } from 'zod';
import { type Records, records } from '../../src/store/records.ts';
import type { Host } from '../common/adapter.ts';

export function slackRecords<T>({ store, log }: Host, schema: ZodType<T>): Records<T> {
  return records(store, schema, (error) => log.warn({ err: error }, 'A Slack record was skipped'));
}
