import { LRUCache } from 'lru-cache';
import { UnreadableRecordError } from '../../store/record-type.ts';
import type { Log } from '../contract/app.ts';
import { HOUR } from '../time.ts';

/** A damaged record is met again and again. This log names each once an hour, with the remedy. */
export function namingDamageOnce(log: Log, now: () => number): Log {
  const namedAt = new LRUCache<string, number>({ max: 1000 });
  const filtered =
    (level: keyof Log) =>
    (fields: { readonly err?: unknown }, message: string): void => {
      const { err } = fields;
      if (!(err instanceof UnreadableRecordError)) {
        log[level](fields, message);
      } else if (Math.abs(now() - (namedAt.get(err.key) ?? -Infinity)) >= HOUR) {
        namedAt.set(err.key, now());
        log[level]({ ...fields, remedy: 'yukon doctor --set-aside' }, message);
      }
    };
  return {
    debug: filtered('debug'),
    info: filtered('info'),
    warn: filtered('warn'),
    error: filtered('error'),
  };
}
