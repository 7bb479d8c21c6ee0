import { createHash } from 'node:crypto';
import { z } from 'zod';
import { type Store, writesThrough } from '../../store/store.ts';
import type { Log } from '../contract/app.ts';
import { defineRecord } from '../core/lifecycle.ts';
import { recordsOf } from '../core/services.ts';

// Replicas share nothing but the store, so they tell each other of changes through one record, in
// which each replica with open boards has a mailbox. One poll posts a replica's own changes and
// collects the others', so the cost is the same for one board as for thousands.

/** A change crosses in two polls at most, which leaves half of a second to spare. */
export const POLL_MS = 200;
/** A mailbox that has not been polled for this long belongs to a replica that has gone. */
const LEASE_MS = 30_000;
const MAX_MAIL = 2000;
/** Stands for all the changes that did not fit, or were missed. */
const EVERYTHING = '*';

const mailboxesSchema = z.object({
  v: z.literal(1),
  boxes: z.record(z.string(), z.object({ until: z.number(), mail: z.array(z.string()) })),
});
type Boxes = z.infer<typeof mailboxesSchema>['boxes'];

export const mailboxes = defineRecord({
  name: 'mailboxes',
  key: [],
  schema: mailboxesSchema,
  age: 'keep',
  forget: 'keep',
  move: 'stay',
});

export interface ChangesOptions {
  readonly store: Store;
  readonly log: Log;
  readonly now: () => number;
  /** This replica, among those that share the store. */
  readonly id: string;
  readonly isWatchable: (key: string) => boolean;
}

/** Tells listeners when a record changes, whichever replica wrote it. */
export class Changes {
  readonly #options: ChangesOptions;
  readonly #listeners = new Map<string, Set<() => void>>();
  readonly #outgoing = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #polling = Promise.resolve();
  #isFailing = false;
  #isClosed = false;

  constructor(options: ChangesOptions) {
    this.#options = options;
  }

  /** The store, with its writes announced to everyone but `author`. */
  store(author?: () => void): Store {
    const { store, isWatchable } = this.#options;
    return {
      ...store,
      ...writesThrough(async (keys, decide) => {
        let written: Iterable<string> = [];
        try {
          return await store.updateAll(keys, (current) => {
            const batch = decide(current);
            written = batch.writes?.keys() ?? [];
            return batch;
          });
        } finally {
          // After a failure too, since the write may have gone through.
          for (const key of written) if (isWatchable(key)) this.#announce(markOf(key), author);
        }
      }),
    };
  }

  /** Returns the function that stops watching. */
  watch(key: string, listener: () => void): () => void {
    const mark = markOf(key);
    const listeners = this.#listeners.get(mark) ?? new Set();
    this.#listeners.set(mark, listeners.add(listener));
    this.#pollSoon();
    return () => {
      if (listeners.delete(listener) && listeners.size === 0) this.#listeners.delete(mark);
    };
  }

  /** Posts what is left to post. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    await this.#polling;
    if (this.#outgoing.size > 0) await this.#poll();
  }

  #announce(mark: string, author?: () => void): void {
    for (const listener of this.#listeners.get(mark) ?? []) if (listener !== author) listener();
    this.#outgoing.add(mark);
    this.#pollSoon();
  }

  #pollSoon(): void {
    if (this.#timer || this.#isClosed) return;
    this.#timer = setTimeout(() => {
      this.#polling = this.#poll().then(() => {
        this.#timer = undefined;
        if (this.#listeners.size + this.#outgoing.size > 0) this.#pollSoon();
      });
    }, POLL_MS).unref();
  }

  async #poll(): Promise<void> {
    const { store, log, now, id } = this.#options;
    const sending = [...this.#outgoing];
    const poll = { id, now: now(), sending, isListening: this.#listeners.size > 0 };
    try {
      this.#outgoing.clear();
      const ref = mailboxes.at({});
      const mail = await recordsOf(store, log).transact([ref], (records) => {
        // Whoever finds their mailbox gone looks at every board, so a damaged record can be replaced.
        const record = records.getOr(ref, 'unreadable');
        const { boxes, collected } = exchange(typeof record === 'object' ? record.boxes : {}, poll);
        if (boxes ?? record === 'unreadable') records.overwrite(ref, { v: 1, boxes: boxes ?? {} });
        return collected;
      });
      const marks = this.#isFailing || mail.includes(EVERYTHING) ? this.#listeners.keys() : mail;
      this.#isFailing = false;
      for (const mark of marks) for (const listener of this.#listeners.get(mark) ?? []) listener();
    } catch (err) {
      if (!this.#isFailing) log.warn({ err }, 'Could not exchange changes with other replicas');
      this.#isFailing = true;
      for (const mark of capped(sending)) this.#outgoing.add(mark);
    }
  }
}

interface Poll {
  readonly id: string;
  readonly now: number;
  readonly sending: readonly string[];
  readonly isListening: boolean;
}

/** `boxes` is undefined when there is nothing to write, as on most polls. */
function exchange(before: Boxes, poll: Poll): { boxes?: Boxes; collected: string[] } {
  const { id, now, sending, isListening } = poll;
  const own = before[id];
  const others = Object.entries(before).filter(([owner, { until }]) => owner !== id && until > now);
  const isOwnAsItShouldBe = isListening
    ? own?.mail.length === 0 && own.until - now > LEASE_MS / 2
    : own === undefined;
  if (isOwnAsItShouldBe && (sending.length === 0 || others.length === 0)) return { collected: [] };

  const boxes: Boxes = {};
  for (const [owner, { until, mail }] of others) {
    boxes[owner] = { until, mail: capped([...new Set([...mail, ...sending])]) };
  }
  if (isListening) boxes[id] = { until: now + LEASE_MS, mail: [] };
  return { boxes, collected: own && own.until > now ? own.mail : [EVERYTHING] };
}

function capped(mail: string[]): string[] {
  return mail.length > MAX_MAIL ? [EVERYTHING] : mail;
}

/** Stands for a key in a mailbox, which thus holds nobody's id. */
function markOf(key: string): string {
  return createHash('sha256').update(key).digest('base64url').slice(0, 10);
}
