import type { SessionInfo } from '@discordjs/ws';
import { GatewayCloseCodes, type APIGatewayBotInfo, type GatewayDispatchPayload } from 'discord.js';
import { SettingError } from '../common/adapter.ts';
import { connectOnce } from './connection.ts';
import type { Context } from './context.ts';
import { DiscordFailure } from './failure.ts';
import { claimLogin, GROUP_SPACING_MS } from './logins.ts';
import { TOKEN_REFUSED } from './refused-settings.ts';
import { backoff } from './timing.ts';

const RESUME_TRIES = 2;
const GREETING_MS = 10_000;
const LONGEST_PAUSE_MS = 15_000;
const REFUSED_TOKEN_PAUSE_MS = 60_000;

/** The same login would only be refused again. */
const FINAL_CLOSES: readonly GatewayCloseCodes[] = [
  GatewayCloseCodes.InvalidShard,
  GatewayCloseCodes.ShardingRequired,
  GatewayCloseCodes.InvalidAPIVersion,
  GatewayCloseCodes.InvalidIntents,
  GatewayCloseCodes.DisallowedIntents,
];

export interface ShardPlan {
  readonly token: string;
  readonly shard: number;
  readonly shardCount: number;
  readonly signal: AbortSignal;
  /** The gateway's address and login allowance, as last heard. */
  gateway(): APIGatewayBotInfo;
  /** Asks Discord for them again. Never rejects. */
  refreshGateway(): Promise<void>;
  onReady(isReady: boolean): void;
  onEvent(event: GatewayDispatchPayload): void;
  /** The shard will not be ready at once. */
  onDelay(): void;
}

/**
 * Keeps one shard connected. Resolves with a close code that no new try would cure. Rejects when
 * the signal aborts, or if the gateway has never accepted the token.
 */
export async function runShard(context: Context, plan: ShardPlan): Promise<GatewayCloseCodes> {
  const { log, now, timing } = context;
  const { shard, signal } = plan;
  const progress = { failures: 0, hasBeenReady: false, loggedInAt: -Infinity };
  let session: SessionInfo | null = null;

  for (;;) {
    signal.throwIfAborted();
    const { code, session: kept } = await connectOnce({
      ...plan,
      session,
      gateway: plan.gateway(),
      deadlineMs: session ? timing.resumeMs : GREETING_MS,
      async waitToLogIn(over) {
        // The store's record of logins says the same, but the store may be down.
        const tooSoonBy = progress.loggedInAt + GROUP_SPACING_MS - now();
        if (tooSoonBy > 0) await timing.sleep(Math.min(tooSoonBy, GROUP_SPACING_MS), over);
        await waitForLoginTurn(context, plan, over);
        progress.loggedInAt = now();
      },
      onReady() {
        Object.assign(progress, { failures: 0, hasBeenReady: true });
        plan.onReady(true);
      },
      onError(error) {
        log.debug({ shard, err: new DiscordFailure(error) }, 'The Discord gateway gave an error');
      },
    });
    plan.onReady(false);
    signal.throwIfAborted();
    const finalClose = FINAL_CLOSES.find((each: number) => each === code);
    if (finalClose) return finalClose;

    const { failures, hasBeenReady } = progress;
    // Spread out, so that shards which were cut off together do not all return together.
    let pause = Math.round(backoff(failures, LONGEST_PAUSE_MS) * (1 + Math.random() / 4));
    if (code === GatewayCloseCodes.AuthenticationFailed) {
      if (!hasBeenReady) throw new SettingError(TOKEN_REFUSED);
      log.error({ shard, code }, TOKEN_REFUSED);
      pause = REFUSED_TOKEN_PAUSE_MS;
    } else if (failures > 0) {
      log.warn({ shard, code, retryInMs: pause }, 'The Discord gateway is not available');
    }
    // Only a new login leads away from a resume host that is down.
    session = failures < RESUME_TRIES ? kept : null;
    progress.failures += 1;
    plan.onDelay();
    await timing.sleep(pause, signal);
    if (!session && failures > 0) await plan.refreshGateway();
  }
}

async function waitForLoginTurn(
  context: Context,
  plan: ShardPlan,
  over: AbortSignal,
): Promise<void> {
  const { shard, shardCount } = plan;
  for (;;) {
    await plan.refreshGateway();
    over.throwIfAborted();
    const limit = plan.gateway().session_start_limit;
    const wait = await claimLogin(context, { shard, shardCount, limit });
    over.throwIfAborted();
    if (wait === 0) return;
    if (wait > GROUP_SPACING_MS) {
      const fields = { shard, seconds: Math.ceil(wait / 1000), loginsLeft: limit.remaining };
      context.log.warn(fields, "Waiting to log in to Discord, to stay within the day's logins");
      plan.onDelay();
    }
    await context.timing.sleep(wait, over);
  }
}
