import { ChannelType, type APIInteraction } from 'discord.js';
import { z } from 'zod';
import { keyOf, records } from '../../src/store/records.ts';
import { PLATFORM, type Context } from './context.ts';

const THREADS = keyOf(PLATFORM, 'private-thread', '');
const KEPT_MS = 90 * 86_400_000;

export const Thread = z.object({ version: z.literal(1), at: z.number() });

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

export function trackPrivateThreads({ store, log, now }: Context): PrivateThreads {
  const warn = (error: unknown): void => {
    log.warn({ err: error }, 'A private Discord thread could not be recorded');
  };
  const threads = records(store, Thread, warn);
  return {
    async note({ channel }) {
      if (channel?.type !== ChannelType.PrivateThread) return;
      const save = { version: 1, at: now() } as const;
      await threads
        .update(THREADS + keyOf(channel.id), () => ({ save, result: undefined }))
        .catch(warn);
    },
    has: async (channel) => (await threads.get(THREADS + keyOf(channel))) !== undefined,
    sweep: (at) =>
      threads.sweep(THREADS, (thread) => (at - thread.at < KEPT_MS ? thread : undefined)),
  };
}
