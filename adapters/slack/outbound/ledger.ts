import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { MessageRef, Place } from '../../../src/app/contract/app.ts';
import { keyOf, type Records } from '../../../src/store/records.ts';
import type { Host } from '../../common/adapter.ts';
import { TIMEOUT_MS } from '../api.ts';
import { slackRecords } from '../records.ts';

const PREFIX = 'slack:message:';
const LEASE_MS = TIMEOUT_MS + 1000;
const POLL_MS = 20;
/** No view is under way for longer than this, so an older sequence number no longer matters. */
const ORDER_LIFETIME_MS = 2 * 60_000;
/** Long enough for a picture that is last in a long queue. */
const LIFETIME_MS = 60 * 60_000;
const FILE_LIFETIME_MS = 90 * 24 * 60 * 60_000;

export const entrySchema = z.looseObject({
  version: z.literal(1),
  at: z.number(),
  /** The highest sequence number that any process has set out to show. */
  sequence: z.number().optional(),
  /** A random name for the latest view. A late picture is for one view only. */
  stamp: z.string().optional(),
  /** The message's upload, and a hash of what it shows. */
  file: z.string().optional(),
  digest: z.string().optional(),
  /** The one rewrite that is on its way to Slack. */
  lease: z.looseObject({ holder: z.string(), until: z.number() }).optional(),
});
type Entry = z.infer<typeof entrySchema>;

export interface Target {
  readonly space: string;
  readonly message: MessageRef;
}

export interface Attachment {
  readonly file: string;
  readonly digest?: string;
}

/** Which view a message is to show. */
export interface Version {
  readonly stamp: string;
  readonly sequence?: number;
  /** It only adds the picture, so the message must still be showing this view. */
  readonly isLatePicture?: boolean;
}

/**
 * What Slack cannot tell a bot about its own messages: which upload each has, and whether another
 * replica is rewriting it. When the store fails, messages still go out, without these.
 */
export class Ledger {
  readonly #entries: Records<Entry>;
  readonly #host: Host;

  constructor(host: Host) {
    this.#entries = slackRecords(host, entrySchema);
    this.#host = host;
  }

  /** Notes a new message that has an upload, or is waiting for one. */
  async posted(target: Target, stamp: string, attachment?: Attachment): Promise<void> {
    const { file, digest } = attachment ?? {};
    const entry = { version: 1, at: this.#host.now(), stamp, file, digest } as const;
    await this.#tolerate(this.#entries.create(keyFor(target), entry));
  }

  /**
   * Calls `send` while nobody else is rewriting the message. It is given the message's upload and
   * sequence, and returns the upload to keep. False if a later view got there first.
   */
  async rewrite(
    target: Target,
    version: Version,
    send: (attached?: Attachment, sequence?: number) => Promise<Attachment | undefined>,
  ): Promise<boolean> {
    const key = keyFor(target);
    const holder = randomUUID();
    const entry = await this.#tolerate(this.#awaitTurn(key, holder, version));
    if (entry === 'overtaken') return false;

    let kept = entry?.file ? { file: entry.file, digest: entry.digest } : undefined;
    try {
      const next = await send(kept, entry?.sequence);
      kept = next && { file: next.file, digest: next.digest };
      return true;
    } finally {
      const release = (held: Entry): Entry => ({
        ...held,
        lease: held.lease?.holder === holder ? undefined : held.lease,
        file: kept?.file,
        digest: kept?.digest,
      });
      if (entry) await this.#tolerate(this.#entries.amend(key, release));
    }
  }

  /** Forgets a deleted message, and returns the upload that it had. */
  deleted(target: Target): Promise<string | undefined> {
    return this.#tolerate(
      this.#entries.update(keyFor(target), (entry) => ({ remove: true, result: entry?.file })),
    );
  }

  async moveChannel({ space, channel }: Place, newChannel: string): Promise<void> {
    const prefixOf = (id: string): string => PREFIX + keyOf(space, id, '');
    for await (const [key, entry] of this.#entries.scan(prefixOf(channel))) {
      await this.#entries.create(prefixOf(newChannel) + key.slice(prefixOf(channel).length), entry);
      await this.#entries.remove(key);
    }
  }

  sweep(now: number): Promise<void> {
    return this.#entries.sweep(PREFIX, (entry) =>
      now - entry.at < (entry.file ? FILE_LIFETIME_MS : LIFETIME_MS) ? entry : undefined,
    );
  }

  /** Forgets every message in a workspace. */
  clear(space: string): Promise<void> {
    return this.#entries.sweep(PREFIX + keyOf(space, ''), () => undefined);
  }

  async #awaitTurn(key: string, holder: string, version: Version): Promise<Entry | 'overtaken'> {
    const { stamp, sequence, isLatePicture } = version;
    // Bounded by this process's own patience too, in case the holder's clock runs ahead.
    const giveUp = performance.now() + 2 * LEASE_MS;
    for (;;) {
      const now = this.#host.now();
      const impatient = performance.now() > giveUp;
      const turn = await this.#entries.update<Entry | 'overtaken' | 'wait'>(key, (entry) => {
        const highest = entry && now - entry.at <= ORDER_LIFETIME_MS ? entry.sequence : undefined;
        const isOlder = sequence !== undefined && sequence < (highest ?? sequence);
        if (isOlder || (isLatePicture && entry?.stamp !== stamp)) return { result: 'overtaken' };
        if (entry?.lease && entry.lease.until > now && !impatient) return { result: 'wait' };
        const lease = { holder, until: now + LEASE_MS };
        const changes = { at: now, sequence: sequence ?? highest, stamp, lease };
        const save = { ...entry, version: 1, ...changes } as const;
        return { save, result: save };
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
