import type { Route } from '../common/http.ts';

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
