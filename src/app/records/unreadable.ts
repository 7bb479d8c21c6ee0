import { type Format, UnreadableRecordError } from '../../store/records.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Services } from '../services.ts';

/** For a record that is not worth failing over: if it cannot be read, that is only logged. */
export function unlessUnreadable<Value, const Fallback>(
  services: Services,
  reading: Promise<Value>,
  fallback: Fallback,
): Promise<Value | Fallback> {
  return reading.catch((error: unknown) => {
    logUnreadable(services, error);
    return fallback;
  });
}

/** The same in a transaction. Undefined if it cannot be read, and without `record` if it is absent. */
export function ifReadable<T>(
  services: Services,
  records: Transaction,
  format: Format<T>,
  key: string,
): { readonly record?: T } | undefined {
  try {
    return { record: records.get(format, key) };
  } catch (error) {
    logUnreadable(services, error);
    return undefined;
  }
}

/** Throws any other error on. */
function logUnreadable({ log }: Services, error: unknown): void {
  if (!(error instanceof UnreadableRecordError)) throw error;
  log.error({ err: error }, 'Skipped an unreadable record');
}
