import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Place } from '../../src/app/contract/app.ts';
import type { Host } from '../common/adapter.ts';
import { type Api, isLasting, refusalCode } from './api.ts';

const UNKNOWN_NAME = 'A player';
const NAME_LIFETIME_MS = 60 * 60_000;
/** `users.info` allows 100 calls a minute. The rest are left for admin checks. */
const LOOKUPS_PER_MINUTE = 80;

const userInfo = z.object({
  user: z.object({
    name: z.string().nullish(),
    real_name: z.string().nullish(),
    profile: z.object({ display_name: z.string().nullish() }).nullish(),
    team_id: z.string().nullish(),
    is_admin: z.boolean().nullish(),
    is_owner: z.boolean().nullish(),
    enterprise_user: z
      .object({ enterprise_id: z.string().nullish(), teams: z.array(z.string()).nullish() })
      .nullish(),
  }),
});
type User = z.infer<typeof userInfo>['user'];

const channelInfo = z.object({
  channel: z.object({ creator: z.string().nullish(), is_im: z.boolean().nullish() }),
});

/** Who people are. Names are held in memory only, never in the store. */
export class Directory {
  readonly #api: Api;
  readonly #host: Host;
  readonly #names = new LRUCache<string, { name: Promise<string>; at: number }>({ max: 10_000 });
  readonly #lookups = new LRUCache<string, { count: number }>({ max: 10_000, ttl: 60_000 });

  constructor(api: Api, host: Host) {
    this.#api = api;
    this.#host = host;
  }

  /** Never rejects: a message is worth more than a name in it. */
  nameOf(space: string, id: string): Promise<string> {
    const key = `${space} ${id}`;
    const known = this.#names.get(key);
    const now = this.#host.now();
    if (known && now - known.at < NAME_LIFETIME_MS) return known.name;
    const fallback = known?.name ?? Promise.resolve(UNKNOWN_NAME);
    if (!this.#mayLookUp(space)) return fallback;

    const name = this.#user(space, id).then(displayName, (error: unknown) => {
      this.#host.log.warn({ err: error, space }, 'A Slack name could not be looked up');
      this.#names.set(key, known);
      return fallback;
    });
    this.#names.set(key, { name, at: now });
    return name;
  }

  /** Slack hides channel managers from bots, so the channel's creator stands in for them. */
  async isAdmin({ space, channel }: Place, id: string): Promise<boolean> {
    const user = await this.#user(space, id);
    if (user && (user.is_admin || user.is_owner) && belongsTo(space, user)) return true;
    const answer = await this.#ask(space, 'conversations.info', { channel });
    const info = channelInfo.safeParse(answer).data?.channel;
    // The only DMs that a bot can see are its own.
    return info?.is_im === true || info?.creator === id;
  }

  async #user(space: string, user: string): Promise<User | undefined> {
    return userInfo.safeParse(await this.#ask(space, 'users.info', { user })).data?.user;
  }

  /** Undefined if Slack will not say. Rejects only if it may say next time. */
  async #ask(space: string, method: string, args: Record<string, string>): Promise<unknown> {
    try {
      return await this.#api.call(space, method, args);
    } catch (error) {
      if (!isLasting(error)) throw error;
      if (!refusalCode(error)?.endsWith('_not_found')) {
        this.#host.log.warn({ err: error, space, method }, 'Slack refused a look-up');
      }
      return undefined;
    }
  }

  #mayLookUp(space: string): boolean {
    const minute = this.#lookups.get(space) ?? { count: 0 };
    if (minute.count === 0) this.#lookups.set(space, minute);
    return ++minute.count <= LOOKUPS_PER_MINUTE;
  }
}

function displayName(user: User | undefined): string {
  const names = [user?.profile?.display_name, user?.real_name, user?.name].map((text) =>
    text?.replace(/\s+/g, ' ').trim(),
  );
  return names.find(Boolean) ?? UNKNOWN_NAME;
}

/** A guest from another organisation may be an admin there, which counts for nothing here. */
function belongsTo(space: string, { team_id, enterprise_user: grid }: User): boolean {
  return [team_id ?? space, grid?.enterprise_id, ...(grid?.teams ?? [])].includes(space);
}
