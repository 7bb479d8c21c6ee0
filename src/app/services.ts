import type { LRUCache } from 'lru-cache';
import type { Solver } from '../solver/contract.ts';
import type { Store } from '../store/store.ts';
import type { Conversation, Log, Place, Platform } from './contract/app.ts';
import { Postponed } from './contract/postponed.ts';

/** All that the app needs from outside. */
export interface Services {
  readonly store: Store;
  readonly solver: Solver;
  readonly log: Log;
  readonly now: () => number;
  /** Must be unpredictable: a daily deal's secrecy rests on it. */
  readonly random: (bytes: number) => Uint8Array;
  readonly platforms: ReadonlyMap<string, Platform>;
  /** Where links to the live board lead. Left out, there is no live board. */
  readonly boardUrl?: string;
  /** The clicks through which this process can still rewrite a private board. */
  readonly keptClicks?: LRUCache<string, KeptClick>;
}

export interface KeptClick {
  readonly conversation: Conversation;
  readonly at: number;
  /** The revision of the game that it last showed. */
  shown?: number;
}

/** One person in one place, whether they came by chat or by browser. */
export interface Caller extends Services {
  readonly place: Place;
  readonly user: string;
  /** Whether they may manage the channel. It may cost a call to the platform. */
  readonly isAdmin: () => Promise<boolean>;
  /** They clicked a message that others can see, and a private board would go to their DM. */
  readonly wouldMoveToDm?: boolean;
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

export function randomNumber(services: Services, below: bigint): bigint {
  return BigInt(`0x${Buffer.from(services.random(16)).toString('hex')}`) % below;
}

export function randomId(services: Services): string {
  return randomNumber(services, 36n ** 10n).toString(36);
}
