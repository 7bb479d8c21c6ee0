import type { APIInteraction } from 'discord.js';
import type { Host } from '../common/adapter.ts';
import type { Route } from '../common/http.ts';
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

/** Plays an interaction in its turn, or calls `sayBusy`, or drops it as expired. Never rejects. */
export type Receive = (
  interaction: APIInteraction,
  sayBusy: () => void | Promise<void>,
  onAcknowledged?: () => void,
) => Promise<void>;

/** One of the two ways in which interactions reach the bot. It ends when the adapter stops. */
export interface Transport {
  readonly routes: readonly Route[];
  /**
   * Resolves with the application's id, if Discord gave it. May be called again after it rejects.
   * `onDelay` is called if it has to wait for long.
   */
  connect(onDelay: () => void): Promise<string | undefined>;
  isReady(): boolean;
  isMakingHeadway?(): boolean;
}

/** A DM is named for its channel, so that no key holds the id of a player who was forgotten. */
export function dmSpace(channel: string): string {
  return `dm-${channel}`;
}

export function isServer(space: string): boolean {
  return !space.startsWith(dmSpace(''));
}
