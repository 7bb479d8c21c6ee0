import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { recordType } from '../../src/store/record-type.ts';
import type { Api } from './api.ts';
import { PLATFORM, type Context } from './context.ts';
import { hasCode, isPassing } from './failure.ts';

export const ROLL_CALL_EVERY_MS = 60 * 60_000;
const PAGE_SIZE = 200;
const MOST_REMEMBERED = 20_000;

const stampSchema = z.object({ version: z.literal(1), at: z.number() });

/** The servers that the bot is known to be in, and since when. */
export const guilds = recordType({
  name: `${PLATFORM}:guild`,
  key: ['guild'],
  // An older record without `isMember` may be for a server that has only the bot's commands.
  schema: stampSchema.extend({ isMember: z.literal(true).optional() }),
});

/** When any process last compared those with Discord's list. */
export const lastRollCall = recordType({
  name: `${PLATFORM}:roll-call`,
  key: [],
  schema: stampSchema,
});

const Page = z.array(z.object({ id: z.string() }));

/** Tells the app which servers the bot is in. No method rejects. */
interface Presence {
  /** Discord says that the bot is in the server. */
  present(guild: string): Promise<void>;
  /** Someone used the bot there, which its commands allow without it. Cheap to repeat. */
  played(guild: string): Promise<void>;
  left(guild: string): Promise<void>;
  /**
   * Compares the servers on record with Discord's list, unless some process has done so lately.
   * This finds the removals that no event told of: any over HTTP, and those while the bot was down.
   */
  rollCall(): Promise<void>;
}

/** Unknown if a proxy lacks the route. Rejects during an outage. */
export async function membershipIn(
  api: Api,
  guild: string,
): Promise<'member' | 'absent' | 'unknown'> {
  try {
    await api.bot('Get', Routes.guild(guild));
    return 'member';
  } catch (error) {
    if (isPassing(error)) throw error;
    const { UnknownGuild, MissingAccess } = RESTJSONErrorCodes;
    return hasCode(error, UnknownGuild, MissingAccess) ? 'absent' : 'unknown';
  }
}

export function trackPresence({ app, records, log, now, api }: Context): Presence {
  const warn = (error: unknown): void => {
    log.warn({ err: error }, 'The list of Discord servers could not be updated');
  };
  const seenLately = new LRUCache<string, true>({ max: MOST_REMEMBERED });

  async function recordMember(guild: string, at: number): Promise<void> {
    await records.update(guilds.at({ guild }), (known) =>
      known?.isMember ? known : ({ version: 1, at, isMember: true } as const),
    );
  }

  // The app hears first, so that a crash in between leaves work for the next roll call.
  async function join(guild: string, at: number): Promise<void> {
    await app.setPresence(PLATFORM, guild, true, at);
    await recordMember(guild, at);
  }

  /** Play keeps a server's data. Only a server that has the bot can later be reported as left. */
  async function keep(guild: string, at: number): Promise<void> {
    await app.setPresence(PLATFORM, guild, true, at);
    if ((await records.get(guilds.at({ guild })))?.isMember) return;
    if ((await membershipIn(api, guild)) === 'member') await recordMember(guild, at);
  }

  async function leave(guild: string, at: number): Promise<void> {
    seenLately.delete(guild);
    await app.setPresence(PLATFORM, guild, false, at);
    await records.remove(guilds.at({ guild }));
  }

  async function listGuilds(): Promise<Set<string>> {
    const ids = new Set<string>();
    const query = new URLSearchParams({ limit: String(PAGE_SIZE) });
    for (;;) {
      const page = Page.parse(await api.bot('Get', Routes.userGuilds(), { query }));
      for (const { id } of page) ids.add(id);
      const last = page[PAGE_SIZE - 1];
      if (!last) return ids;
      query.set('after', last.id);
    }
  }

  async function rollCall(): Promise<void> {
    seenLately.clear();
    const at = now();
    const last = lastRollCall.at({});
    const isDue = await records.transact([last], (transaction) => {
      const sinceMs = Math.abs(at - (transaction.get(last)?.at ?? -Infinity));
      if (sinceMs < ROLL_CALL_EVERY_MS / 2) return false;
      transaction.save(last, { version: 1, at });
      return true;
    });
    if (!isDue) return;
    const unrecorded = await listGuilds();
    for await (const { id, ref, read } of records.scan(guilds)) {
      const [{ guild }, stamp] = [id, read()];
      if (!stamp) continue;
      if (unrecorded.has(guild)) {
        if (stamp.isMember) unrecorded.delete(guild);
      } else if (stamp.at < at && (await isGone(guild))) {
        await (stamp.isMember ? leave(guild, at) : records.remove(ref));
      }
    }
    for (const guild of unrecorded) await join(guild, at);
  }

  /** A removal leads to a server's data being deleted, so a gap in a list is not proof enough. */
  async function isGone(guild: string): Promise<boolean> {
    return (await membershipIn(api, guild).catch(() => 'unknown')) === 'absent';
  }

  return {
    present(guild) {
      seenLately.set(guild, true);
      return join(guild, now()).catch(warn);
    },
    async played(guild) {
      if (seenLately.has(guild)) return;
      seenLately.set(guild, true);
      await keep(guild, now()).catch(warn);
    },
    left: (guild) => leave(guild, now()).catch(warn),
    rollCall: () => rollCall().catch(warn),
  };
}
