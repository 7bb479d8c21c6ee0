import type { Log } from '../../src/app/contract/app.ts';
import { barePost } from './bare-post.ts';

const TIMEOUT_MS = 3000;
/** Discord bans an address that earns too many of these. */
const STOP_STATUSES = [401, 403, 429];
const STOP_MS = 5000;

/** Posts the "busy" answers of an overloaded bot, with one try each. */
export class Notices {
  readonly #log: Log;
  readonly #headers: Readonly<Record<string, string>>;
  #stoppedUntil = 0;

  constructor(log: Log, headers?: Readonly<Record<string, string>>) {
    this.#log = log;
    this.#headers = { 'content-type': 'application/json', ...headers };
  }

  /** Never rejects. */
  async post(url: string, json: object): Promise<void> {
    if (performance.now() < this.#stoppedUntil) return;
    try {
      const body = JSON.stringify(json);
      const { status } = await barePost({
        url,
        headers: this.#headers,
        body,
        timeoutMs: TIMEOUT_MS,
      });
      if (STOP_STATUSES.includes(status)) this.#stoppedUntil = performance.now() + STOP_MS;
      if (status >= 300) this.#log.warn({ status }, 'A "busy" answer was turned down');
    } catch (error) {
      this.#log.warn({ err: error }, 'A "busy" answer could not be sent');
    }
  }
}
