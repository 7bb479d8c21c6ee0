import type { LRUCache } from 'lru-cache';
import type { Solver } from '../../solver/contract.ts';
import { RecordStore } from '../../store/record-store.ts';
import { UnreadableRecordError } from '../../store/record-type.ts';
import type { Store } from '../../store/store.ts';
import type { Conversation, Log, Place, Platform, PrivateMessage } from '../contract/app.ts';
import { Postponed } from '../contract/postponed.ts';
import type { GameKind } from '../play/kind.ts';
import { Clock } from './clock.ts';
import type { Job } from './jobs.ts';
import type { AppRecord } from './lifecycle.ts';

/** All that the app needs from outside. */
export interface Dependencies {
  readonly store: Store;
  readonly solver: Solver;
  readonly log: Log;
  /** The machine's clock. */
  readonly now: () => number;
  /** Must be unpredictable: a daily deal's secrecy rests on it. */
  readonly random: (bytes: number) => Uint8Array;
  /** Where links to the live board lead. Left out, there is no live board. */
  readonly boardUrl?: string;
}

/** What every part of the app shares. */
export interface Services extends Dependencies {
  /** Never earlier than a time that the store has seen, so a day that has closed stays closed. */
  readonly now: () => number;
  readonly clock: Clock;
  readonly records: RecordStore;
  readonly platforms: ReadonlyMap<string, Platform>;
  /** Only a click on a private board can rewrite it, so clicks on Open board are kept a while. */
  readonly keptClicks: LRUCache<string, KeptClick>;
  /** An ephemeral board has no id to store, so only the process that showed it can delete it. */
  readonly privateBoards: LRUCache<string, PrivateBoard>;
  /** These three are gathered from the features. */
  readonly kinds: readonly GameKind[];
  readonly recordTypes: readonly AppRecord[];
  readonly jobs: readonly Job[];
}

export interface PrivateBoard {
  readonly message: PrivateMessage;
  readonly at: number;
  readonly game: string;
  readonly revision: number;
}

export interface KeptClick {
  readonly conversation: Conversation;
  readonly at: number;
  /** The revision of the game that it last showed. */
  shown?: number;
}

/** A server or workspace. */
export type Space = Omit<Place, 'channel'>;

export function recordsOf(store: Store, log: Log): RecordStore {
  return new RecordStore(store, (err) => log.error({ err }, 'Skipped an unreadable record'));
}

/** For a step that is not worth failing over: if a record cannot be read, that is only logged. */
export function unlessUnreadable<Value, const Fallback>(
  { log }: Services,
  step: Promise<Value>,
  fallback: Fallback,
): Promise<Value | Fallback> {
  return step.catch((err: unknown) => {
    if (!(err instanceof UnreadableRecordError)) throw err;
    log.error({ err }, 'Skipped an unreadable record');
    return fallback;
  });
}

/** For tidying up after the answer, where a failure is no reason to apologise. */
export async function quietly(
  services: Services,
  what: string,
  work: Promise<unknown>,
): Promise<void> {
  await work.catch((err: unknown) => {
    // Work that a platform has put off is expected in a crowd, and is tried again.
    services.log[err instanceof Postponed ? 'debug' : 'warn']({ err }, `Could not ${what}`);
  });
}

export function platformOf(services: Services, { platform }: Place): Platform {
  const found = services.platforms.get(platform);
  if (!found) throw new Error(`The platform ${platform} is not attached`);
  return found;
}

export function randomNumber(services: Dependencies, below: bigint): bigint {
  return BigInt(`0x${Buffer.from(services.random(16)).toString('hex')}`) % below;
}

export function randomId(services: Dependencies): string {
  return randomNumber(services, 36n ** 10n).toString(36);
}

/** Twenty digits: far too many deals to find this one by trying them against its picture. */
export function secretNumber(services: Dependencies): bigint {
  const first = 10n ** 19n;
  return first + randomNumber(services, 8n * first);
}
