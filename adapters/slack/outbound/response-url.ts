import { slackFetch, TIMEOUT_MS } from '../api.ts';
import type { Message } from './blocks.ts';

const USES = 5;
/** Uses that no picture may spend, so that text can always follow. */
const KEPT_FOR_TEXT = 2;

const MANNERS = {
  public: { response_type: 'in_channel', replace_original: false },
  private: { response_type: 'ephemeral', replace_original: false },
  replace: { replace_original: true },
} as const;

/** Slack refused a response. It gives the same statuses for a bad picture as for its own faults. */
export class ResponseError extends Error {
  override readonly name = 'ResponseError';
}

/**
 * The way to answer one interaction that works in every channel. Bolt's `respond` has no time-out
 * and drops the reason for a refusal, so this posts by itself.
 */
export class ResponseUrl {
  readonly #url: string;
  readonly #onFailure?: (reason: string) => void;
  #left = USES;

  constructor(url: string, onFailure?: (reason: string) => void) {
    this.#url = url;
    this.#onFailure = onFailure;
  }

  get isUsedUp(): boolean {
    return this.#left === 0;
  }

  canRiskPicture(): boolean {
    return this.#left > KEPT_FOR_TEXT;
  }

  send(manner: keyof typeof MANNERS, message: Message): Promise<void> {
    return this.#use({ ...message, ...MANNERS[manner] });
  }

  deleteOriginal(): Promise<void> {
    return this.#use({ delete_original: true });
  }

  async #use(body: object): Promise<void> {
    if (this.isUsedUp) throw new Error('The response URL is used up');
    this.#left--;
    const response = await slackFetch(this.#url, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body),
      redirect: 'error',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    }).catch((error: unknown) => {
      this.#onFailure?.('response_url: no answer');
      throw error;
    });
    const answer = await response.text();
    if (!response.ok || /"ok"\s*:\s*false/.test(answer)) {
      this.#onFailure?.(`response_url: HTTP ${response.status}`);
      throw new ResponseError(`Slack answered ${response.status}: ${answer}`);
    }
  }
}
