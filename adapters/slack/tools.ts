import { setMaxListeners } from 'node:events';
import type { Host } from '../common/adapter.ts';
import { InFlight } from '../common/in-flight.ts';
import { Allowances } from './allowances.ts';
import type { Api } from './api.ts';
import type { Timer } from './timer.ts';

/** What every part of the adapter works with. */
export interface Tools {
  readonly host: Host;
  readonly api: Api;
  readonly allowances: Allowances;
  readonly timer: Timer;
  readonly inFlight: InFlight;
  readonly stopping: AbortSignal;
  /** Starts work that only shutting down waits for. A failure is logged. */
  inBackground(work: () => Promise<unknown>): void;
}

export function createTools(host: Host, api: Api, timer: Timer, stopping: AbortSignal): Tools {
  const allowances = new Allowances(api, timer);
  const inFlight = new InFlight();
  setMaxListeners(0, stopping);
  stopping.addEventListener('abort', () => allowances.close());
  return {
    host,
    api,
    allowances,
    timer,
    inFlight,
    stopping,
    inBackground(work) {
      inFlight.track(work()).catch((error: unknown) => {
        host.log.warn({ err: error }, 'Work for Slack was left unfinished');
      });
    },
  };
}

/** For records that a message can go out without. Undefined if the store fails. */
export function tolerate<T>({ log }: Host, work: Promise<T>): Promise<T | undefined> {
  return work.catch((error: unknown) => {
    log.warn({ err: error }, 'A Slack record is out of reach');
    return undefined;
  });
}
