import { RESTJSONErrorCodes as Code, Routes, type APIDMChannel } from 'discord.js';
import { z } from 'zod';
import { Postponed } from '../../src/app/contract/postponed.ts';
import { RateLimit } from '../../src/common/rate-limit.ts';
import { recordType } from '../../src/store/record-type.ts';
import { PLATFORM, type Context } from './context.ts';
import { hasCode } from './failure.ts';

const DAY_MS = 86_400_000;
const KEPT_MS = 90 * DAY_MS;
/** The time of last use is saved no more often than this. */
const REFRESH_AFTER_MS = 7 * DAY_MS;
/** Discord refuses a bot that opens a few dozen DMs quickly, and may quarantine it. */
const OPENS = { burst: 10, perSecond: 1 / 5 };
const PAUSE_AFTER_REFUSAL_MS = 60_000;

const NO_SHARED_SERVER = 50278;
export const TAKES_NO_DMS = [Code.CannotSendMessagesToThisUser, NO_SHARED_SERVER];

/** The channel of a person's DM with the bot, and about when it was last used. */
export const dmChannels = recordType({
  name: `${PLATFORM}:dm`,
  key: ['user'],
  schema: z.object({ version: z.literal(1), channel: z.string(), at: z.number() }),
});

export interface DirectMessages {
  /** Has `write` send a message in the person's DM. Settles as `Platform.sendDirect` does. */
  send(user: string, write: (channel: string) => Promise<unknown>): Promise<boolean>;
  forget(user: string): Promise<void>;
  sweep(now: number): Promise<void>;
}

export function directMessages({ api, records, log, now }: Context): DirectMessages {
  const warn = (error: unknown): undefined => {
    log.warn({ err: error }, "A Discord DM's id could not be read or saved");
  };
  const opens = new RateLimit(OPENS, now);
  let refusedAt = -Infinity;

  async function open(user: string): Promise<string> {
    if (Math.abs(now() - refusedAt) < PAUSE_AFTER_REFUSAL_MS || opens.take('') > 0) {
      throw new Postponed('The DM is waiting for its turn to be opened');
    }
    const body = { recipient_id: user };
    const { id } = (await api.bot('Post', Routes.userChannels(), { body })) as APIDMChannel;
    await records
      .overwrite(dmChannels.at({ user }), { version: 1, channel: id, at: now() })
      .catch(warn);
    return id;
  }

  async function send(user: string, write: (channel: string) => Promise<unknown>): Promise<void> {
    const ref = dmChannels.at({ user });
    const known = await records.get(ref).catch(warn);
    if (known) {
      try {
        await write(known.channel);
        if (now() - known.at > REFRESH_AFTER_MS) {
          await records.amend(ref, (dm) => ({ ...dm, at: now() })).catch(warn);
        }
        return;
      } catch (error) {
        // An id from another application's store, for example, is of no use to this one.
        if (!hasCode(error, Code.UnknownChannel, Code.MissingAccess)) throw error;
        await records.remove(ref);
      }
    }
    await write(await open(user));
  }

  return {
    async send(user, write) {
      try {
        await send(user, write);
        return true;
      } catch (error) {
        if (hasCode(error, ...TAKES_NO_DMS, Code.UnknownUser)) return false;
        if (hasCode(error, Code.OpeningDirectMessagesTooFast)) refusedAt = now();
        throw error;
      }
    },
    forget: (user) => records.remove(dmChannels.at({ user })),
    sweep: (at) =>
      records.updateEach(dmChannels, {}, (dm) => (at - dm.at < KEPT_MS ? dm : undefined)),
  };
}
