import { Routes, type APIGuildMember, type APIUser } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { within } from '../../src/common/timeout.ts';
import { isServer, type Context } from './context.ts';
import { hasStatus, isPassing } from './failure.ts';

const MOST_NAMES = 20_000;
const NAME_LIFE_MS = 6 * 3_600_000;
const ASK_AGAIN_AFTER_MS = 60_000;
const UNKNOWN = '';

/** Line breaks, and the marks that would turn the rest of a line around. */
const UNSAFE = /[\p{Cc}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu;

/** A proxy may leave any of it out. */
interface Member extends Partial<Pick<APIGuildMember, 'nick'>> {
  readonly user?: Partial<APIUser>;
}

/**
 * What people are called in each server. A mention that pings nobody shows as a number to a client
 * that has not met that member, so messages spell names out. They are kept in memory only.
 */
export interface Names {
  learn(space: string, user: string, member: Member): void;
  forget(space: string, user: string): void;
  /** Leaves out whoever cannot be found in time. Their names are ready for the next call. */
  of(space: string, users: readonly string[], waitMs: number): Promise<ReadonlyMap<string, string>>;
}

function nameOf({ nick, user }: Member): string {
  return (nick ?? user?.global_name ?? user?.username ?? UNKNOWN).replace(UNSAFE, '').trim();
}

export function createNames({ api, log }: Context): Names {
  async function fetchName(space: string, user: string): Promise<string> {
    try {
      if (isServer(space)) {
        return nameOf((await api.bot('Get', Routes.guildMember(space, user))) as Member);
      }
    } catch (error) {
      // Otherwise they have left the server, or the bot is not in it.
      if (isPassing(error) || hasStatus(error, 429)) throw error;
    }
    return nameOf({ user: (await api.bot('Get', Routes.user(user))) as APIUser });
  }

  const cache = new LRUCache<string, string, readonly [space: string, user: string]>({
    max: MOST_NAMES,
    ttl: NAME_LIFE_MS,
    // Any other resolution sets a timer on each click.
    ttlResolution: 0,
    async fetchMethod(_key, _stale, { context, options }) {
      const name = await fetchName(...context).catch((error: unknown) => {
        log.debug({ err: error }, 'A Discord name could not be fetched');
        return UNKNOWN;
      });
      if (name === UNKNOWN) options.ttl = ASK_AGAIN_AFTER_MS;
      return name;
    },
  });
  const keyOf = (space: string, user: string): string => `${space}:${user}`;

  return {
    learn(space, user, member) {
      const name = nameOf(member);
      if (name !== UNKNOWN) cache.set(keyOf(space, user), name);
    },

    forget: (space, user) => void cache.delete(keyOf(space, user)),

    async of(space, users, waitMs) {
      const fetches = users
        .filter((user) => cache.get(keyOf(space, user)) === undefined)
        // A fetch is abandoned when an interaction brings the name first.
        .map((user) =>
          cache.fetch(keyOf(space, user), { context: [space, user] }).catch(() => UNKNOWN),
        );
      if (fetches.length > 0 && waitMs > 0) await within(waitMs, Promise.all(fetches));
      const names = new Map<string, string>();
      for (const user of users) {
        const name = cache.get(keyOf(space, user));
        if (name) names.set(user, name);
      }
      return names;
    },
  };
}
