import type { APIGatewayBotInfo, APIGatewaySessionStartLimit } from 'discord.js';
import { z } from 'zod';
import { recordType } from '../../src/store/record-type.ts';
import type { Host } from '../common/adapter.ts';
import { PLATFORM, type Context } from './context.ts';

const FREE_LOGINS = 10;
const FIRST_PAUSE_MS = 1000;
const LONGEST_PAUSE_MS = 5 * 60_000;
/** A login that is dated further ahead than this was recorded on a wrong clock. */
const MOST_SKEW_MS = 60_000;
const FORGIVEN_AFTER_MS = 60 * 60_000;
/** Discord resets the token of a bot that uses up its logins, so the last few are never used. */
export const LOGIN_RESERVE = 5;
/** Discord takes one login in 5 s from each group of shards. The rest allows for a slow network. */
const GROUP_SPACING_MS = 5250;

const groupSchema = z.object({
  version: z.literal(1),
  /** Each shard's latest login, and how many it has made in a row with no quiet hour between. */
  shards: z.record(z.string(), z.object({ at: z.number(), streak: z.number() })),
});
type Group = z.infer<typeof groupSchema>;

/** The logins of one group of shards, which share Discord's limit of one in 5 s. */
export const loginGroups = recordType({
  name: `${PLATFORM}:logins`,
  key: ['group'],
  schema: groupSchema,
});

interface Login {
  readonly shard: number;
  readonly shardCount: number;
  readonly limit: APIGatewaySessionStartLimit;
}

function pauseAfter(streak: number, { shardCount, limit }: Login): number {
  const backoff = streak < FREE_LOGINS ? 0 : FIRST_PAUSE_MS * 2 ** (streak - FREE_LOGINS);
  // Once half are gone, the rest are spread over what is left of the day.
  const ration =
    limit.remaining < limit.total / 2 ? (limit.reset_after * shardCount) / limit.remaining : 0;
  return Math.max(
    GROUP_SPACING_MS,
    Math.min(backoff, LONGEST_PAUSE_MS),
    Math.min(ration, limit.reset_after),
  );
}

function earliest(group: Group['shards'], login: Login): number {
  const times = Object.entries(group).map(([shard, { at, streak }]) =>
    Number(shard) === login.shard ? at + pauseAfter(streak, login) : at + GROUP_SPACING_MS,
  );
  return Math.max(...times);
}

/**
 * Records a gateway login and returns 0, or returns the milliseconds to wait before asking again.
 * The record is in the store so that it outlives a crash and binds every process.
 */
export async function claimLogin({ records, log, now }: Host, login: Login): Promise<number> {
  const { shard, limit } = login;
  if (limit.remaining <= LOGIN_RESERVE) return Math.max(limit.reset_after, FIRST_PAUSE_MS);
  const ref = loginGroups.at({ group: String(shard % limit.max_concurrency) });
  const at = now();
  try {
    return await records.transact([ref], (transaction) => {
      const stored = Object.entries(transaction.get(ref)?.shards ?? {});
      const shards = Object.fromEntries(stored.filter(([, last]) => last.at < at + MOST_SKEW_MS));
      const wait = earliest(shards, login) - at;
      if (wait > 0) return Math.ceil(wait);
      const last = shards[shard];
      const streak = last && at - last.at < FORGIVEN_AFTER_MS ? last.streak + 1 : 1;
      transaction.save(ref, { version: 1, shards: { ...shards, [shard]: { at, streak } } });
      return 0;
    });
  } catch (error) {
    // Players are better off connected and told that the store is down. The reserve still holds.
    log.warn({ err: error }, 'A Discord login could not be recorded');
    return 0;
  }
}

interface ShardLogins extends Omit<Login, 'limit'> {
  /** When this process last logged the shard in. The store says the same, but it may be down. */
  lastAt: number;
  gateway(): Promise<APIGatewayBotInfo>;
  onDelay(): void;
}

/** Resolves when the shard may log in, and counts that login. Rejects when the signal aborts. */
export async function waitToLogIn(
  context: Context,
  logins: ShardLogins,
  signal: AbortSignal,
): Promise<void> {
  const { log, now, timing } = context;
  const { shard, shardCount } = logins;
  let wait = Math.min(logins.lastAt + GROUP_SPACING_MS - now(), GROUP_SPACING_MS);
  do {
    if (wait > 0) await timing.sleep(wait, signal);
    const limit = (await logins.gateway()).session_start_limit;
    signal.throwIfAborted();
    wait = await claimLogin(context, { shard, shardCount, limit });
    if (wait > GROUP_SPACING_MS) {
      const fields = { shard, seconds: Math.ceil(wait / 1000), loginsLeft: limit.remaining };
      log.warn(fields, "Waiting to log in to Discord, to stay within the day's logins");
      logins.onDelay();
    }
  } while (wait > 0);
  logins.lastAt = now();
}
