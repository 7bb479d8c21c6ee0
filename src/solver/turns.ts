/** Starts a job and settles when it ends. It must not reject. */
type Job = () => Promise<void>;

/** A second or two of work for a thread. Beyond that, a quick "couldn't tell" serves better. */
const WAITING_PER_THREAD = 64;
/** Enough for a finished game's accuracy, its review and the next deal, all asked at once. */
const JOBS_PER_ASKER = 4;

/**
 * Runs jobs so that askers take turns. Each has one job in hand at most, and joins the back of the
 * queue when that ends. Scheduled work is one more asker, with room of its own and any free thread.
 */
export class Turns {
  /** The jobs of each asker, first the one that is queued or running. */
  private readonly lines = new Map<string, Job[]>();
  private readonly scheduled: Job[] = [];
  /** Who is next. Undefined stands for scheduled work. */
  private readonly queue: (string | undefined)[] = [];
  private running = 0;
  private readonly threads: number;
  private readonly onIdle: () => void;

  constructor(threads: number, onIdle: () => void) {
    this.threads = threads;
    this.onIdle = onIdle;
  }

  get isIdle(): boolean {
    return this.running === 0;
  }

  /** How many askers are waiting for a thread. */
  get waiting(): number {
    return this.queue.length;
  }

  /** False if there is no room for the job. */
  add(job: Job, asker: string | undefined): boolean {
    const room = this.threads * WAITING_PER_THREAD;
    const line = asker === undefined ? this.scheduled : (this.lines.get(asker) ?? []);
    if (line.length >= (asker === undefined ? room : JOBS_PER_ASKER)) return false;
    if (line.length === 0) {
      if (asker !== undefined && this.lines.size >= room) return false;
      if (asker !== undefined) this.lines.set(asker, line);
      this.queue.push(asker);
    }
    line.push(job);
    this.startJobs();
    return true;
  }

  private startJobs(): void {
    while (this.running < this.threads && this.queue.length > 0) {
      const asker = this.queue.shift();
      const job = asker === undefined ? this.scheduled.shift() : this.lines.get(asker)?.[0];
      if (asker === undefined && this.scheduled.length > 0) this.queue.push(undefined);
      this.running++;
      void job?.().then(() => this.finish(asker));
    }
  }

  private finish(asker: string | undefined): void {
    this.running--;
    if (asker !== undefined) {
      const line = this.lines.get(asker) ?? [];
      line.shift();
      if (line.length > 0) this.queue.push(asker);
      else this.lines.delete(asker);
    }
    this.startJobs();
    if (this.isIdle) this.onIdle();
  }
}
