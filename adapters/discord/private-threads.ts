import { ChannelType, type APIInteraction } from 'discord.js';
import { z } from 'zod';
import { recordType } from '../../src/store/record-type.ts';
import { PLATFORM, type Context } from './context.ts';

const KEPT_MS = 90 * 86_400_000;

export const privateThreads = recordType({
  name: `${PLATFORM}:private-thread`,
  key: ['channel'],
  schema: z.object({ version: z.literal(1), at: z.number() }),
});

/**
 * Discord refuses a post in a private thread just as it does in a hidden channel, and then will
 * not say which it is. An interaction does say, so that is noted for whichever process posts.
 */
export interface PrivateThreads {
  /** Never rejects. */
  note(interaction: APIInteraction): Promise<void>;
  has(channel: string): Promise<boolean>;
  sweep(now: number): Promise<void>;
}

export function trackPrivateThreads({ records, log, now }: Context): PrivateThreads {
  return {
    async note({ channel }) {
      if (channel?.type !== ChannelType.PrivateThread) return;
      await records
        .overwrite(privateThreads.at({ channel: channel.id }), { version: 1, at: now() })
        .catch((err: unknown) =>
          log.warn({ err }, 'A private Discord thread could not be recorded'),
        );
    },
    has: (channel) => records.has(privateThreads.at({ channel })),
    sweep: (at) =>
      records.updateEach(privateThreads, {}, (thread) =>
        at - thread.at < KEPT_MS ? thread : undefined,
      ),
  };
}
