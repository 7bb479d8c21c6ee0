import { pino } from 'pino';
import type { Log } from '../../app/contract/app.ts';
import { redactFields, type Redact } from '../redact.ts';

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
  const at =
    (severity: keyof Log): Log['info'] =>
    (fields, message) => {
      if (!logger.isLevelEnabled(severity)) return;
      logger[severity](redactFields(fields, redact), redact(message));
    };
  return { debug: at('debug'), info: at('info'), warn: at('warn'), error: at('error') };
}
