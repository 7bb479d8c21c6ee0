import { LRUCache } from 'lru-cache';
import { pino } from 'pino';
import type { Log } from '../../app/contract/app.ts';
import { redactFields, type Redact } from '../redact.ts';

export const REPEATS_A_MINUTE = 10;
const MINUTE_MS = 60_000;

type Write = Log['info'];

interface Output {
  readonly isTTY?: boolean;
  write(text: string): unknown;
}

/** One JSON object a line, or readable lines on a terminal. All of it passes through `redact`. */
export async function createLog(level: string, redact: Redact, output: Output): Promise<Log> {
  const format = output.isTTY
    ? (await import('pino-pretty')).prettyFactory({
        ignore: 'pid,hostname',
        singleLine: true,
        translateTime: 'SYS:HH:MM:ss',
      })
    : (line: string) => line;
  const logger = pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: (alreadyPlain: unknown) => alreadyPlain },
    },
    { write: (line) => output.write(format(line)) },
  );
  function at(severity: keyof Log): Write {
    if (!logger.isLevelEnabled(severity)) return () => undefined;
    const write: Write = (fields, message) =>
      logger[severity](redactFields(fields, redact), redact(message));
    // Whoever asks for debug lines wants them all.
    return severity === 'debug' ? write : limitRepeats(write);
  }
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}

/** Passes on a message a few times a minute. One more line then says how many were left out. */
function limitRepeats(write: Write): Write {
  const minutes = new LRUCache<string, { count: number }>({ max: 1000 });
  function beginMinute(message: string): { count: number } {
    const minute = { count: 0 };
    minutes.set(message, minute);
    setTimeout(() => {
      minutes.delete(message);
      const leftOut = minute.count - REPEATS_A_MINUTE;
      if (leftOut > 0) write({ leftOut }, message);
    }, MINUTE_MS).unref();
    return minute;
  }
  return (fields, message) => {
    const minute = minutes.get(message) ?? beginMinute(message);
    if (++minute.count <= REPEATS_A_MINUTE) write(fields, message);
  };
}
