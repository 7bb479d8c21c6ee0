import { type Logger, LogLevel } from '@slack/web-api';

/**
 * A logger for Slack's libraries that passes on warnings and errors only: their debug lines hold
 * whole payloads, secret URLs included.
 */
export function libraryLogger(write?: (fields: object, message: string) => void): Logger {
  const ignore = (): void => undefined;
  const pass = (...parts: unknown[]): void =>
    write?.({ platform: 'slack' }, parts.map(String).join(' '));
  return {
    debug: ignore,
    info: ignore,
    warn: pass,
    error: pass,
    setLevel: ignore,
    setName: ignore,
    getLevel: () => LogLevel.WARN,
  };
}
