import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Place } from '../../src/app/contract/app.ts';
import { isLasting, refusalCode } from './api.ts';
import type { Tools } from './tools.ts';

const PROFILE_LIFETIME_MS = 60 * 60_000;
const LOCALE_PATIENCE_MS = 700;

const userInfo = z.object({
  user: z.object({
    name: z.string().nullish(),
    real_name: z.string().nullish(),
    profile: z.object({ display_name: z.string().nullish() }).nullish(),
    locale: z.string().nullish(),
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

interface Profile {
  readonly name?: string;
  readonly locale?: string;
}

interface Lookup {
  readonly at: number;
  readonly answer: Promise<Profile>;
  /** The latest answer so far, which may be an earlier look-up's. */
  known: Profile;
}

/** Who people are. Names are held in memory only, never in the store. */
export class Directory {
  readonly #tools: Tools;
  readonly #profiles = new LRUCache<string, Lookup>({ max: 10_000 });

  constructor(tools: Tools) {
    this.#tools = tools;
  }

  /** Leaves out those that Slack does not give, and never rejects. */
  async namesOf(space: string, users: readonly string[]): Promise<ReadonlyMap<string, string>> {
    const entries = await Promise.all(
      users.map(async (id) => {
        const profile = await this.#lookUp(space, id)?.answer;
        return profile?.name ? [[id, profile.name] as const] : [];
      }),
    );
    return new Map(entries.flat());
  }

  /** The language as last seen. With `wait`, a first look-up is given a moment to answer. */
  async localeOf(
    space: string,
    id: string,
    { wait }: { readonly wait: boolean },
  ): Promise<string | undefined> {
    const lookup = this.#lookUp(space, id);
    if (lookup && wait && !lookup.known.locale) {
      await this.#tools.timer.within(LOCALE_PATIENCE_MS, lookup.answer);
    }
    return lookup?.known.locale;
  }

  /** Asks Slack nothing. */
  knownLocale(space: string, id: string): string | undefined {
    return this.#profiles.get(`${space} ${id}`)?.known.locale;
  }

  /** Slack hides channel managers from bots, so the channel's creator stands in for them. */
  async isAdmin({ space, channel }: Place, id: string): Promise<boolean> {
    if (await this.runsWorkspace(space, id)) return true;
    const answer = await this.#ask(space, 'conversations.info', { channel });
    const info = channelInfo.safeParse(answer).data?.channel;
    // The only DMs that a bot can see are its own.
    return info?.is_im === true || info?.creator === id;
  }

  async runsWorkspace(space: string, id: string): Promise<boolean> {
    const user = await this.#user(space, id);
    return user !== undefined && Boolean(user.is_admin || user.is_owner) && belongsTo(space, user);
  }

  #lookUp(space: string, id: string): Lookup | undefined {
    const { allowances, host, inFlight } = this.#tools;
    const key = `${space} ${id}`;
    const earlier = this.#profiles.get(key);
    const isFresh = earlier && host.now() - earlier.at < PROFILE_LIFETIME_MS;
    if (isFresh || !allowances.tryTake({ space, method: 'users.info', priority: 'urgent' }))
      return earlier;

    const answer = this.#user(space, id).then(
      (user) => (lookup.known = { name: displayName(user), locale: user?.locale ?? undefined }),
      (error: unknown) => {
        host.log.warn({ err: error, space }, 'A Slack name could not be looked up');
        this.#profiles.set(key, earlier);
        return lookup.known;
      },
    );
    const known = earlier?.known ?? {};
    const lookup: Lookup = { at: host.now(), answer: inFlight.track(answer), known };
    this.#profiles.set(key, lookup);
    return lookup;
  }

  async #user(space: string, user: string): Promise<User | undefined> {
    const answer = await this.#ask(space, 'users.info', { user, include_locale: 'true' });
    return userInfo.safeParse(answer).data?.user;
  }

  /** Undefined if Slack will not say. Rejects only if it may say next time. */
  async #ask(space: string, method: string, args: Record<string, string>): Promise<unknown> {
    try {
      return await this.#tools.api.call(space, method, args);
    } catch (error) {
      if (!isLasting(error)) throw error;
      if (!refusalCode(error)?.endsWith('_not_found')) {
        this.#tools.host.log.warn({ err: error, space, method }, 'Slack refused a look-up');
      }
      return undefined;
    }
  }
}

/** On one line, and without the controls that would change the direction of the text after it. */
function displayName(user: User | undefined): string | undefined {
  const names = [user?.profile?.display_name, user?.real_name, user?.name].map((text) =>
    text
      ?.replace(/\p{Bidi_Control}/gu, '')
      .replace(/\s+/g, ' ')
      .trim(),
  );
  return names.find(Boolean);
}

/** A guest from another organisation may be an admin there, which counts for nothing here. */
function belongsTo(space: string, { team_id, enterprise_user: grid }: User): boolean {
  return [team_id ?? space, grid?.enterprise_id, ...(grid?.teams ?? [])].includes(space);
}
