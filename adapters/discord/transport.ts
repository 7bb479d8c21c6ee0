import type { APIInteraction } from 'discord.js';
import type { Route } from '../common/http.ts';

/** Plays an interaction in its turn, or calls `sayBusy`, or drops it as expired. Never rejects. */
export type Receive = (
  interaction: APIInteraction,
  sayBusy: (interaction: APIInteraction) => void | Promise<void>,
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
