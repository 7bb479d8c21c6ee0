import { RateLimit } from '../../common/rate-limit.ts';
import { keyOf, type Ref } from '../../store/record-type.ts';
import type { Place } from '../contract/app.ts';
import { HOUR, MINUTE, SECOND } from '../time.ts';
import type { Job } from './jobs.ts';
import { quietly, type Services } from './services.ts';
import { sweepIfDue } from './sweep.ts';

/** Enough that slow channels do not hold up the rest, and few enough to leave the solver room. */
const JOBS_AT_ONCE = 12;

const HEARTBEAT_MS = MINUTE;

/** Does the scheduled work. Ticks may overlap, in one process or in several. */
export class Ticker {
  readonly #services: Services;
  readonly #warnings: RateLimit;
  /** The keys of the jobs that this process is running, by queue and platform. */
  readonly #running = new Map<string, Set<string>>();
  #lastHeartbeat = -Infinity;
  #isSweeping = false;

  constructor(services: Services) {
    this.#services = services;
    this.#warnings = new RateLimit({ burst: 1, perSecond: SECOND / HOUR }, services.clock.system);
  }

  /** Never rejects. */
  tick(): Promise<void> {
    return quietly(this.#services, 'do the scheduled work', this.#tick());
  }

  async #tick(): Promise<void> {
    const services = this.#services;
    const { clock } = services;
    await clock.ready();
    if (clock.behindMs() > 0) {
      this.#warnOfClock();
      return;
    }

    const platforms = [...services.platforms.keys()];
    const isHeartbeat = Math.abs(clock.system() - this.#lastHeartbeat) >= HEARTBEAT_MS;
    if (isHeartbeat) {
      this.#lastHeartbeat = clock.system();
      for (const platform of platforms)
        await quietly(services, 'record uptime', clock.recordUptime(platform));
    }
    for (const job of services.jobs)
      await Promise.all(platforms.map((platform) => this.#runDue(job, platform)));
    if (!isHeartbeat || this.#isSweeping) return;
    this.#isSweeping = true;
    await quietly(services, 'sweep old records', sweepIfDue(services));
    this.#isSweeping = false;
  }

  /** An earlier tick may still be waiting on slow channels. This one uses the room that is left. */
  async #runDue(job: Job, platform: string): Promise<void> {
    const services = this.#services;
    const { records } = services;
    const { name } = job.queue.type;
    const running = this.#running.get(keyOf(name, platform)) ?? new Set();
    this.#running.set(keyOf(name, platform), running);
    const due = job.queue.due(records, platform, services.now());

    async function runOne(ref: Ref, place: Place, subject: string): Promise<void> {
      // Another process may have done it since the scan.
      if ((await records.has(ref)) && (await job.run(services, place, subject)))
        await records.remove(ref);
    }

    async function work(): Promise<void> {
      while (running.size < JOBS_AT_ONCE) {
        const next = await due.next();
        if (next.done) return;
        const { ref, place, subject } = next.value;
        if (running.has(ref.key) || running.size >= JOBS_AT_ONCE) continue;
        running.add(ref.key);
        await quietly(services, `run a job (${name})`, runOne(ref, place, subject));
        running.delete(ref.key);
      }
    }
    await Promise.all(
      Array.from({ length: JOBS_AT_ONCE }, () => quietly(services, 'read the jobs', work())),
    );
  }

  #warnOfClock(): void {
    const { clock, log } = this.#services;
    if (this.#warnings.take('clock') > 0) return;
    log.warn(
      { hoursBehind: Math.floor(clock.behindMs() / HOUR), remedy: 'yukon doctor' },
      "Posts and reminders are waiting: this machine's clock is behind a time that the store has seen",
    );
  }
}
