import { RESTJSONErrorCodes, Routes } from 'discord.js';
import { z } from 'zod';
import { keyOf, partsOf, records } from '../../src/store/records.ts';
import type { Host } from '../common/adapter.ts';
import type { Api } from './api.ts';
import { hasCode } from './failure.ts';
import { PLATFORM } from './interactions.ts';

export const ROLL_CALL_EVERY_MS = 60 * 60_000;
const PAGE_SIZE = 200;
const GUILDS = keyOf(PLATFORM, 'guild', '');
const ROLL_CALL = keyOf(PLATFORM, 'roll-call');

const Stamp = z.object({ version: z.literal(1), at: z.number() });
const Page = z.array(z.object({ id: z.string() }));

/** Tells the app which servers the bot is in. No method rejects. */
interface Presence {
  /** Cheap to repeat. */
  seen(guild: string): Promise<void>;
  left(guild: string): Promise<void>;
  /**
   * Compares the servers on record with Discord's list, unless some process has done so lately.
   * This finds the removals that no event told of: any over HTTP, and those while the bot was down.
   */
  rollCall(): Promise<void>;
}

export function trackPresence({ app, store, log, now }: Host, api: Api): Presence {
  const warn = (error: unknown): void => {
    log.warn({ err: error }, 'The list of Discord servers could not be updated');
  };
  const stamps = records(store, Stamp, warn);
  const seenLately = new Set<string>();

  // The app hears first, so that a crash in between leaves work for the next roll call.
  async function join(guild: string, at: number): Promise<void> {
    await app.setPresence(PLATFORM, guild, true, at);
    await stamps.create(GUILDS + keyOf(guild), { version: 1, at });
  }

  async function leave(guild: string, at: number): Promise<void> {
    seenLately.delete(guild);
    await app.setPresence(PLATFORM, guild, false, at);
    await stamps.remove(GUILDS + keyOf(guild));
  }

  async function listGuilds(): Promise<Set<string>> {
    const guilds = new Set<string>();
    const query = new URLSearchParams({ limit: String(PAGE_SIZE) });
    for (;;) {
      const page = Page.parse(await api.bot('Get', Routes.userGuilds(), { query }));
      for (const { id } of page) guilds.add(id);
      const last = page[PAGE_SIZE - 1];
      if (!last) return guilds;
      query.set('after', last.id);
    }
  }

  /** A removal leads to a server's data being deleted, so a gap in a list is not proof enough. */
  function isGone(guild: string): Promise<boolean> {
    const { UnknownGuild, MissingAccess } = RESTJSONErrorCodes;
    return api.bot('Get', Routes.guild(guild)).then(
      () => false,
      (error: unknown) => hasCode(error, UnknownGuild, MissingAccess),
    );
  }

  async function rollCall(): Promise<void> {
    seenLately.clear();
    const at = now();
    const isDue = await stamps.update(ROLL_CALL, (last) =>
      last && at - last.at < ROLL_CALL_EVERY_MS / 2
        ? { result: false }
        : { save: { version: 1, at }, result: true },
    );
    if (!isDue) return;
    const unrecorded = await listGuilds();
    for await (const [key, joined] of stamps.scan(GUILDS)) {
      const guild = partsOf(key).at(-1) ?? '';
      const isUnlisted = !unrecorded.delete(guild) && joined.at < at;
      if (isUnlisted && (await isGone(guild))) await leave(guild, at);
    }
    for (const guild of unrecorded) await join(guild, at);
  }

  return {
    async seen(guild) {
      if (seenLately.has(guild)) return;
      seenLately.add(guild);
      await join(guild, now()).catch(warn);
    },
    left: (guild) => leave(guild, now()).catch(warn),
    rollCall: () => rollCall().catch(warn),
  };
}
