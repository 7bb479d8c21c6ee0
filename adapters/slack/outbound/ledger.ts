import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { MessageRef, Place } from '../../../src/app/contract/app.ts';
import type { RecordStore } from '../../../src/store/record-store.ts';
import { recordType, type Ref } from '../../../src/store/record-type.ts';
import { Ordering } from '../../common/ordering.ts';
import { refusalCode, TIMEOUT_MS } from '../api.ts';
import { tolerate, type Tools } from '../tools.ts';
import { digestOf } from './digest.ts';
import type { Trash } from './trash.ts';

const LEASE_MS = TIMEOUT_MS + 1000;
const POLL_MS = 20;
/** No view is under way for longer than this, so an older sequence number no longer matters. */
const ORDER_LIFETIME_MS = 2 * 60_000;
/** Long enough for a picture that is last in a long queue. */
const LIFETIME_MS = 60 * 60_000;
const FILE_LIFETIME_MS = 90 * 24 * 60 * 60_000;

const entrySchema = z.looseObject({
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
type EntryRef = Ref<Entry, undefined>;

export const ledgerEntries = recordType({
  name: 'slack:message',
  key: ['space', 'channel', 'id'],
  schema: entrySchema,
});

export interface Target {
  readonly space: string;
  readonly message: MessageRef;
}

export interface Attachment {
  readonly file: string;
  readonly digest?: string;
}

/** Which view a message is to show. */
interface Version {
  readonly stamp: string;
  readonly sequence?: number;
  /** It only adds the picture, so the message must still be showing this view. */
  readonly isLatePicture?: boolean;
  /** Asked when its turn comes. */
  isWanted?(): boolean;
}

/** Given the message's upload, it rewrites the message and returns the upload that it now has. */
type Send = (attached?: Attachment) => Promise<Attachment | undefined>;

/**
 * What Slack cannot tell a bot about its own messages: which upload each has, and whether another
 * replica is rewriting it. When the store fails, messages still go out, without these.
 */
export class Ledger {
  readonly #records: RecordStore;
  readonly #ordering = new Ordering();
  readonly #tools: Tools;
  readonly #trash: Trash;

  constructor(tools: Tools, trash: Trash) {
    this.#records = tools.host.records;
    this.#tools = tools;
    this.#trash = trash;
  }

  /** Notes a new message that has an upload, or is waiting for one. */
  async posted(target: Target, stamp: string, attachment?: Attachment): Promise<void> {
    const { host } = this.#tools;
    const { file, digest } = attachment ?? {};
    const entry = { version: 1, at: host.now(), stamp, file, digest } as const;
    await tolerate(
      host,
      this.#records.update(refOf(target), (stored) => stored ?? entry),
    );
    if (file) await this.#trash.unlist(target.space, file);
  }

  /**
   * Calls `send` once no other rewrite of the message is under way, in any replica, and deletes the
   * upload that it replaces. False, with nothing sent, if a later view has got there first.
   */
  async rewrite(target: Target, version: Version, send: Send): Promise<boolean> {
    const { host } = this.#tools;
    const ref = refOf(target);
    let isSent = false;
    await this.#ordering.inTurn(ref.key, version.sequence, async () => {
      if (version.isWanted?.() === false) return;
      const holder = randomUUID();
      const entry = await tolerate(host, this.#acquire(ref, holder, version));
      if (entry === 'outdated') return;

      const old = entry?.file ? { file: entry.file, digest: entry.digest } : undefined;
      let kept: Attachment | undefined = old;
      try {
        kept = await send(old);
        isSent = true;
      } catch (error) {
        if (refusalCode(error) === 'message_not_found') kept = undefined;
        throw error;
      } finally {
        const releasing = entry && this.#release(ref, holder, kept).then(() => true);
        // If the store failed, its entry still names the old upload, and so that must stay.
        const isSaved = releasing && (await tolerate(host, releasing));
        if (isSaved && old && old.file !== kept?.file) this.#trash.discard(target.space, old.file);
        if (kept && kept.file !== old?.file) await this.#trash.unlist(target.space, kept.file);
      }
    });
    return isSent;
  }

  async moveChannel({ space, channel }: Place, newChannel: string): Promise<void> {
    await this.#renameKeys({ space, channel }, newChannel);
  }

  /** Moves the records that earlier releases keyed by a person's DM. */
  async upgrade(): Promise<void> {
    await this.#renameKeys({});
  }

  sweep(now: number): Promise<void> {
    return this.#records.updateEach(ledgerEntries, {}, (entry) =>
      now - entry.at < (entry.file ? FILE_LIFETIME_MS : LIFETIME_MS) ? entry : undefined,
    );
  }

  /** Forgets every message in a workspace. */
  clear(space: string): Promise<void> {
    return this.#records.updateEach(ledgerEntries, { space }, () => undefined);
  }

  async #renameKeys(wanted: Partial<Place>, newChannel?: string): Promise<void> {
    for await (const { id: old, ref, read } of this.#records.scan(ledgerEntries, wanted)) {
      const message = { channel: newChannel ?? old.channel, id: old.id };
      const renamed = refOf({ space: old.space, message });
      const entry = renamed.key === ref.key ? undefined : read();
      if (!entry) continue;
      await this.#records.transact([renamed, ref], (records) => {
        if (!records.get(renamed)) records.save(renamed, entry);
        records.remove(ref);
      });
    }
  }

  /** Waits for the lease on a message, and takes it. */
  async #acquire(ref: EntryRef, holder: string, version: Version): Promise<Entry | 'outdated'> {
    const { stamp, sequence, isLatePicture } = version;
    // Bounded by this process's own patience too, in case the holder's clock runs ahead.
    const giveUp = performance.now() + 2 * LEASE_MS;
    for (;;) {
      const now = this.#tools.host.now();
      const impatient = performance.now() > giveUp;
      const turn = await this.#records.transact([ref], (records) => {
        const entry = records.get(ref);
        const highest = entry && now - entry.at <= ORDER_LIFETIME_MS ? entry.sequence : undefined;
        const isOlder = sequence !== undefined && sequence < (highest ?? sequence);
        if (isOlder || (isLatePicture && entry?.stamp !== stamp)) return 'outdated';
        if (entry?.lease && entry.lease.until > now && !impatient) return 'wait';
        const lease = { holder, until: now + LEASE_MS };
        const changes = { at: now, sequence: sequence ?? highest, stamp, lease };
        const leased = { ...entry, version: 1, ...changes } as const;
        records.save(ref, leased);
        return leased;
      });
      if (turn !== 'wait') return turn;
      await sleep(POLL_MS);
    }
  }

  #release(ref: EntryRef, holder: string, attachment?: Attachment): Promise<void> {
    return this.#records.amend(ref, (entry) => ({
      ...entry,
      lease: entry.lease?.holder === holder ? undefined : entry.lease,
      file: attachment?.file,
      digest: attachment?.digest,
    }));
  }
}

/** A DM's id stands for one person, so it is hashed with the message's and cannot be looked up. */
function refOf({ space, message }: Target): EntryRef {
  const { channel, id } = message;
  const hidden = channel.startsWith('D') && { channel: 'dm', id: digestOf([channel, id]) };
  return ledgerEntries.at({ space, ...(hidden || message) });
}

export function keyFor(target: Target): string {
  return refOf(target).key;
}
