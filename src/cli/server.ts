import { SettingError } from '../../adapters/common/adapter.ts';
import { listen, type HttpServer, type Route } from '../../adapters/common/http.ts';
import type { Log } from '../app/contract/app.ts';
import { codeOf, reasonOf } from './errors.ts';
import type { Settings } from './settings.ts';

const DEFAULT_PORT = 3000;

/** Opens the one HTTP server. A failure is a `SettingError` whose cause is the system's error. */
export async function serve(
  routes: readonly Route[],
  { host, port = DEFAULT_PORT }: Pick<Settings, 'host' | 'port'>,
  log: Log,
): Promise<HttpServer> {
  try {
    return await listen(routes, { host, port }, log);
  } catch (cause) {
    const messages: Partial<Record<string, string>> = {
      EADDRINUSE: `PORT ${port} is in use. Stop the program that has it, or choose another PORT.`,
      EACCES: `PORT ${port} is closed to this user. Choose a PORT above 1023.`,
    };
    const otherwise = `HOST is not an address of this machine (${reasonOf(cause)}). Use 127.0.0.1 or 0.0.0.0.`;
    throw new SettingError(messages[codeOf(cause) ?? ''] ?? otherwise, { cause });
  }
}

export function isPortTaken(error: unknown): boolean {
  return error instanceof SettingError && codeOf(error.cause) === 'EADDRINUSE';
}

/** Where a program on this machine finds the server. */
export function localUrl({ host, port = DEFAULT_PORT }: Pick<Settings, 'host' | 'port'>): string {
  if (host === '0.0.0.0' || host === '::') return `http://127.0.0.1:${port}`;
  return `http://${host.includes(':') ? `[${host}]` : host}:${port}`;
}
