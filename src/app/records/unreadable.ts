import { UnreadableRecordError } from '../../store/records.ts';
import type { Services } from '../services.ts';

/** For a record that is not worth failing over: if it cannot be read, that is only logged. */
export function unlessUnreadable<Value, const Fallback>(
  { log }: Services,
  reading: Promise<Value>,
  fallback: Fallback,
): Promise<Value | Fallback> {
  return reading.catch((error: unknown) => {
    if (!(error instanceof UnreadableRecordError)) throw error;
    log.error({ err: error }, 'Skipped an unreadable record');
    return fallback;
  });
}
