import { z } from 'zod';
import { RecordStore } from '../../store/record-store.ts';
import type { Ref } from '../../store/record-type.ts';
import type { Place } from '../contract/app.ts';
import { type AppRecord, defineRecord } from './lifecycle.ts';
import type { Services } from './services.ts';

const jobSchema = z.object({ v: z.literal(1) });
type JobField = 'platform' | 'time' | 'space' | 'channel' | 'subject';

/** A transaction, or `services.records` for a booking by itself. */
export interface JobWriter<Done> {
  overwrite<T>(ref: Ref<T>, record: T): Done;
}

/** Scheduled work of one kind. It must be safe to repeat, and a needless run must do no harm. */
export interface Job {
  readonly queue: JobQueue;
  /** False, like a failure, leaves the job booked for the next tick. */
  run(services: Services, place: Place, subject: string): Promise<boolean>;
}

/** Notes to work on a channel at some time. Their keys sort by it, so a tick reads only those due. */
export class JobQueue {
  readonly type: AppRecord<z.infer<typeof jobSchema>, JobField, undefined>;

  /** With `hasSubjects`, each job is about one thing in its channel, such as a race, and has its id. */
  constructor(name: string, { hasSubjects = false } = {}) {
    this.type = defineRecord({
      name,
      key: ['platform', 'time', 'space', 'channel', ...(hasSubjects ? (['subject'] as const) : [])],
      schema: jobSchema,
      age: 'keep',
      forget: 'keep',
      // A record that needs a job books another as it moves.
      move: 'stay',
    });
  }

  book<Done>(records: JobWriter<Done>, place: Place, at: number, subject = ''): Done {
    return records.overwrite(this.type.at({ ...place, time: sortable(at), subject }), { v: 1 });
  }

  /** Oldest first. They go by key alone, so a damaged one still runs. */
  async *due(
    records: RecordStore,
    platform: string,
    now: number,
  ): AsyncGenerator<{ ref: Ref; place: Place; subject: string }> {
    const before = { platform, time: sortable(now + 1) };
    for await (const { id, ref } of records.scan(this.type, { platform }, before)) {
      const { space, channel, subject } = { subject: '', ...(id as Place) };
      yield { ref, place: { platform, space, channel }, subject };
    }
  }

  /** Makes every job due now. Each then books its next run afresh. */
  async bringForward(records: RecordStore, now: number): Promise<void> {
    for await (const { id, ref } of records.scan(this.type)) {
      if (Number(id.time) <= Math.ceil(now)) continue;
      await this.book(records, id, now, id.subject);
      await records.remove(ref);
    }
  }
}

function sortable(time: number): string {
  return String(Math.ceil(time)).padStart(15, '0');
}
