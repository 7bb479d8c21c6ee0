import { isBadToken, refusalCode } from '../api.ts';
import type { Tools } from '../tools.ts';

const PAUSE_MS = 30_000;
const TOKEN_REFUSED =
  'Slack turned down SLACK_BOT_TOKEN. Reinstall the app under OAuth & Permissions, set its new token, and restart';

/** Tells a stray refusal of `SLACK_BOT_TOKEN` from a revoked token. */
export interface TokenWatch {
  /** Asks Slack about the token, and goes on asking for as long as it is refused. */
  doubt(space: string): void;
  isRevoked(): boolean;
}

export function watchToken({ api, host: { log }, timer, stopping }: Tools): TokenWatch {
  let isRevoked = false;
  let asking: Promise<void> | undefined;

  async function ask(space: string): Promise<void> {
    try {
      await api.call(space, 'auth.test', {});
      if (isRevoked) log.info({}, 'Slack accepts SLACK_BOT_TOKEN again');
      isRevoked = false;
    } catch (error) {
      if (isRevoked || !isBadToken(error)) return;
      isRevoked = true;
      log.error({ code: refusalCode(error) }, TOKEN_REFUSED);
    }
  }

  async function askUntilAccepted(space: string): Promise<void> {
    while (!stopping.aborted) {
      await ask(space);
      if (!isRevoked) return;
      await timer.sleep(PAUSE_MS, stopping);
    }
  }

  return {
    doubt(space) {
      asking ??= askUntilAccepted(space).finally(() => (asking = undefined));
    },
    isRevoked: () => isRevoked,
  };
}
