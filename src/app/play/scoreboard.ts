import { createHash } from 'node:crypto';
import { z } from 'zod';
import type { Ref } from '../../store/record-type.ts';
import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import { Postponed } from '../contract/postponed.ts';
import type { View } from '../contract/view.ts';
import type { JobQueue, JobWriter } from '../core/jobs.ts';
import { platformOf, type Services, type Space } from '../core/services.ts';
import { IF_UNREADABLE, spaceSettings } from '../core/space.ts';
import { messageSchema } from '../core/stored-game.ts';
import { SECOND } from '../time.ts';
import { type Words, wordsFor } from '../words/index.ts';

// A scoreboard is a public message that says how several players are doing in games of their own.
// A move only books a job, and the job edits the message, so no move waits for an edit.

/** Changes within one such window share one job, and so one edit. */
export const BATCH_MS = 10 * SECOND;

/** Also the pause before another try, after a failure or a crash. */
export const LEASE_MS = 30 * SECOND;

/** More rows would not fit a phone's screen. */
export const ROWS_SHOWN = 10;

/** The fields of any record that has a scoreboard. */
export const scoreboardSchema = z.object({
  channel: z.string(),
  /** Of the message, unless an admin has chosen one for the space. */
  language: z.string(),
  message: messageSchema.optional(),
  /** A digest of what the message says, so that it is edited only when that changes. */
  shown: z.string().optional(),
  /** Until then one process is editing the message, and the others wait. */
  leasedUntil: z.number().optional(),
});
type Scoreboard = Readonly<z.infer<typeof scoreboardSchema>>;

/** What a scoreboard should say now. */
export interface Draft {
  readonly view: View;
  /** The same with its picture, which takes too long to make in a transaction. */
  readonly illustrated?: () => Promise<View>;
}

/**
 * Books a refresh for at least a second after `time`, so as not to join a job that has already
 * read the scores. Booking a job again writes nothing.
 */
export function bookRefresh<Done>(
  queue: JobQueue,
  records: JobWriter<Done>,
  place: Place,
  subject: string,
  time: number,
): Done {
  return queue.book(records, place, Math.ceil((time + SECOND) / BATCH_MS) * BATCH_MS, subject);
}

export function scoreboardWords(records: Transaction, space: Space, board: Scoreboard): Words {
  return wordsFor(records.getOr(spaceSettings.at(space), IF_UNREADABLE).language ?? board.language);
}

export function digestOf(view: View): string {
  return createHash('sha256').update(JSON.stringify(view)).digest('base64url').slice(0, 16);
}

/**
 * Edits a record's message if `draft`, which may also save the record, has something new to say.
 * Gives what a job gives: false if it has to run again. A failure throws and keeps the lease.
 */
export async function refreshScoreboard<Board extends Scoreboard>(
  services: Services,
  space: Space,
  ref: Ref<Board, undefined>,
  draft: (records: Transaction, stored: Board, words: Words) => Draft,
): Promise<boolean> {
  const now = services.now();
  const leasedUntil = now + LEASE_MS;
  const edit = await services.records.transact([ref, spaceSettings.at(space)], (records) => {
    const stored = records.getOr(ref, undefined);
    if (!stored) return 'needless';
    const drafted = draft(records, stored, scoreboardWords(records, space, stored));
    const board = records.get(ref) ?? stored;
    if (now < (board.leasedUntil ?? 0)) return 'held';
    if (!board.message || digestOf(drafted.view) === board.shown) return 'needless';
    // If this edit fails, nobody knows what the message says.
    records.save(ref, { ...board, shown: undefined, leasedUntil });
    return { ...drafted, message: board.message };
  });
  if (typeof edit === 'string') return edit === 'needless';

  const { view, illustrated, message } = edit;
  const release = (shown?: string): Promise<boolean> =>
    services.records.transact([ref], (records) => {
      const board = records.get(ref);
      if (!board) return true;
      // An edit that outlasted its lease may have landed on top of a newer one.
      const isCurrent = board.leasedUntil === leasedUntil && board.message?.id === message.id;
      records.save(ref, { ...board, shown: isCurrent ? shown : undefined, leasedUntil: undefined });
      return isCurrent;
    });
  try {
    const place = { ...space, channel: message.channel };
    // After a refusal a button still gives the scores in private, and the next change tries again.
    await platformOf(services, place).edit(place, message, (await illustrated?.()) ?? view);
  } catch (err) {
    if (err instanceof Postponed) await release();
    throw err;
  }
  return release(digestOf(view));
}
