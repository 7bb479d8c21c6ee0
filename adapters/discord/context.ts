import type { Host } from '../common/adapter.ts';
import type { Api } from './api.ts';
import type { Timing } from './timing.ts';

export const PLATFORM = 'discord';

/** What every part of the adapter works with. */
export interface Context extends Host {
  readonly api: Api;
  readonly timing: Timing;
  /** Aborts when the adapter stops. */
  readonly stopping: AbortSignal;
}

/** A DM is named for its channel, so that no key holds the id of a player who was forgotten. */
export function dmSpace(channel: string): string {
  return `dm-${channel}`;
}

export function isServer(space: string): boolean {
  return !space.startsWith(dmSpace(''));
}
