import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { MessageRef } from '../../../src/app/contract/app.ts';
import { keyOf, type Records } from '../../../src/store/records.ts';
import type { Host } from '../../common/adapter.ts';
import { TIMEOUT_MS } from '../api.ts';
import { slackRecords, sweep } from '../records.ts';

const PREFIX = 'slack:message:';
const LEASE_MS = TIMEOUT_MS + 1000;
const POLL_MS = 40;
/** No view is under way for longer than this, so an older sequence number no longer matters. */
const ORDER_LIFETIME_MS = 2 * 60_000;
const FILE_LIFETIME_MS = 90 * 24 * 60 * 60_000;

const schema = z.object({
  version: z.literal(1),
  at: z.number(),
  /** The highest sequence number that any process has set out to show. */
  sequence: z.number().optional(),
  /** The upload that the message shows. */
  file: z.string().optional(),
  /** The one rewrite that is on its way to Slack. */
  lease: z.object({ holder: z.string(), until: z.number() }).optional(),
});
type Entry = z.infer<typeof schema>;

export interface Target {
  readonly space: string;
  readonly message: MessageRef;
}

interface Revision {
  readonly sequence?: number;
  readonly file?: string;
}

/**
 * What Slack cannot tell a bot about its own messages: which upload each shows, and whether another
 * replica is rewriting it. When the store fails, messages still go out, without these.
 */
export class Ledger {
  readonly #entries: Records<Entry>;
  readonly #host: Host;

  constructor(host: Host) {
    this.#entries = slackRecords(host, schema);
    this.#host = host;
  }

  /** Notes the upload in a new message. */
  async posted(target: Target, file: string): Promise<void> {
    const entry = { version: 1, at: this.#host.now(), file } as const;
    await this.#tolerate(this.#entries.create(keyFor(target), entry));
  }

  /**
   * Calls `send` while nobody else is rewriting the message, unless a later revision got there
   * first. Returns the upload that is no longer needed.
   */
  async rewrite(
    target: Target,
    { sequence, file }: Revision,
    send: () => Promise<unknown>,
  ): Promise<string | undefined> {
    const key = keyFor(target);
    const holder = randomUUID();
    const turn = await this.#tolerate(this.#awaitTurn(key, holder, sequence));
    if (turn === 'overtaken') return file;

    const release = async (landed: boolean): Promise<string | undefined> => {
      if (!turn) return undefined;
      const released = this.#entries.update(key, (entry) => {
        if (!entry) return { result: undefined };
        const lease = entry.lease?.holder === holder ? undefined : entry.lease;
        return { save: { ...entry, lease, file: landed ? file : entry.file }, result: entry.file };
      });
      return this.#tolerate(released);
    };
    try {
      await send();
    } catch (error) {
      await release(false);
      throw error;
    }
    return release(true);
  }

  /** Forgets a deleted message, and returns the upload that it showed. */
  deleted(target: Target): Promise<string | undefined> {
    return this.#tolerate(
      this.#entries.update(keyFor(target), (entry) => ({ remove: true, result: entry?.file })),
    );
  }

  sweep(signal: AbortSignal): Promise<void> {
    const now = this.#host.now();
    const isStale = ({ at, file }: Entry): boolean =>
      now - at > (file ? FILE_LIFETIME_MS : ORDER_LIFETIME_MS);
    return sweep(this.#entries, PREFIX, isStale, signal);
  }

  /** Forgets every message in a workspace. */
  clear(space: string): Promise<void> {
    return sweep(this.#entries, `${PREFIX}${keyOf(space)}:`, () => true);
  }

  async #awaitTurn(key: string, holder: string, sequence?: number): Promise<'mine' | 'overtaken'> {
    // Bounded by this process's own patience too, in case the holder's clock runs ahead.
    const giveUp = performance.now() + 2 * LEASE_MS;
    for (;;) {
      const now = this.#host.now();
      const impatient = performance.now() > giveUp;
      const turn = await this.#entries.update<'mine' | 'overtaken' | 'wait'>(key, (entry) => {
        const highest = entry && now - entry.at <= ORDER_LIFETIME_MS ? entry.sequence : undefined;
        if (sequence !== undefined && sequence < (highest ?? sequence)) {
          return { result: 'overtaken' };
        }
        if (entry?.lease && entry.lease.until > now && !impatient) return { result: 'wait' };
        const lease = { holder, until: now + LEASE_MS };
        return {
          save: { version: 1, at: now, sequence: sequence ?? highest, file: entry?.file, lease },
          result: 'mine',
        };
      });
      if (turn !== 'wait') return turn;
      await sleep(POLL_MS);
    }
  }

  #tolerate<T>(work: Promise<T>): Promise<T | undefined> {
    return work.catch((error: unknown) => {
      this.#host.log.warn({ err: error }, 'The record of a Slack message is out of reach');
      return undefined;
    });
  }
}

export function keyFor({ space, message }: Target): string {
  return PREFIX + keyOf(space, message.channel, message.id);
}
