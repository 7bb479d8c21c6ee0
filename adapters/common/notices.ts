import type { Dispatcher } from 'undici';
import type { Log } from '../../src/app/contract/app.ts';
import { proxyDispatcher } from './proxy.ts';

const TIMEOUT_MS = 3000;
/** Discord bans an address that earns too many of these. */
const STOP_STATUSES = [401, 403, 429];
const STOP_MS = 5000;

/**
 * Posts the "busy" answers of an overloaded bot: one try each, with no client library in between.
 * Through `fetch` or discord.js, turning a click away would cost half as much as playing it.
 */
export class Notices {
  readonly #log: Log;
  readonly #headers: Readonly<Record<string, string>>;
  #dispatcher?: Promise<Dispatcher>;
  #stoppedUntil = 0;

  constructor(log: Log, headers?: Readonly<Record<string, string>>) {
    this.#log = log;
    this.#headers = { 'content-type': 'application/json', ...headers };
  }

  /** Never rejects. */
  async post(url: string, json: object): Promise<void> {
    if (performance.now() < this.#stoppedUntil) return;
    try {
      const status = await this.#send(new URL(url), JSON.stringify(json));
      if (STOP_STATUSES.includes(status)) this.#stoppedUntil = performance.now() + STOP_MS;
      if (status >= 300) this.#log.warn({ status }, 'A "busy" answer was turned down');
    } catch (error) {
      this.#log.warn({ err: error }, 'A "busy" answer could not be sent');
    }
  }

  async #send({ origin, pathname, search }: URL, body: string): Promise<number> {
    this.#dispatcher ??= import('undici').then(({ Agent }) => proxyDispatcher() ?? new Agent());
    const dispatcher = await this.#dispatcher;
    const request = { origin, path: pathname + search, method: 'POST', body };
    const limits = { headersTimeout: TIMEOUT_MS, bodyTimeout: TIMEOUT_MS };
    return new Promise((resolve, reject) => {
      let status = 0;
      dispatcher.dispatch(
        { ...request, ...limits, headers: this.#headers },
        {
          // Its presence tells undici which kind of handler this is.
          onRequestStart: () => undefined,
          onResponseStart: (_, code) => void (status = code),
          onResponseEnd: () => resolve(status),
          onResponseError: (_, error) => reject(error),
        },
      );
    });
  }
}
