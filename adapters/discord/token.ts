import { Routes } from 'discord.js';
import type { Call } from './api.ts';
import type { Context } from './context.ts';
import { hasStatus } from './failure.ts';
import { TOKEN_REFUSED } from './settings.ts';
import { backoff } from './timing.ts';

const LONGEST_PAUSE_MS = 30_000;

/** Tells a stray 401 from a revoked token. */
export interface TokenWatch {
  /** `Api.bot`, but a stray 401 is tried again, and no call is made with a revoked token. */
  readonly call: Call;
  isRevoked(): boolean;
  /** Asks Discord about the token. Never rejects. */
  check(): Promise<void>;
}

export function watchToken({ api, log, timing, stopping }: Context): TokenWatch {
  /** The 401 that showed the token to be revoked, for as long as it is. */
  let refusal: Error | undefined;
  let checking: Promise<void> | undefined;
  let hasWorked = false;

  const probe = (): Promise<Error | undefined> =>
    api.bot('Get', Routes.gatewayBot()).then(
      () => undefined,
      (error: unknown) => error as Error,
    );

  async function askTwice(): Promise<void> {
    if (!hasStatus(await probe(), 401)) return;
    const error = await probe();
    if (!hasStatus(error, 401)) return;
    refusal = error;
    // A token that never worked ends the start, with the same words.
    if (hasWorked) log.error({}, TOKEN_REFUSED);
    // Only stopping rejects it.
    awaitRecovery().catch(() => undefined);
  }

  async function awaitRecovery(): Promise<void> {
    for (let failures = 0; refusal; failures += 1) {
      await timing.sleep(backoff(failures, LONGEST_PAUSE_MS), stopping);
      if (!(await probe())) refusal = undefined;
    }
    log.info({}, 'Discord accepts the token again');
  }

  async function check(): Promise<void> {
    if (refusal) return;
    await (checking ??= askTwice().finally(() => (checking = undefined)));
  }

  // Discord bans an address that collects many 401s.
  const callUnlessRevoked: Call = async (...request) => {
    if (refusal) throw refusal;
    const answer = await api.bot(...request);
    hasWorked = true;
    return answer;
  };

  return {
    call: (...request) =>
      callUnlessRevoked(...request).catch(async (error: unknown) => {
        if (!hasStatus(error, 401)) throw error;
        await check();
        return callUnlessRevoked(...request);
      }),
    isRevoked: () => refusal !== undefined,
    check,
  };
}
