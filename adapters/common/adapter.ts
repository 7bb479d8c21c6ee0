import type { App, Log, Platform } from '../../src/app/contract/app.ts';
import type { RecordStore } from '../../src/store/record-store.ts';
import type { Admission } from './admission.ts';
import type { Route } from './http.ts';

/** A wrong or missing setting. Its message is one line that names the setting and the remedy. */
export class SettingError extends Error {
  override readonly name = 'SettingError';
}

/** The environment, tidied: values are trimmed and unquoted, and empty ones are absent. */
export type Env = Readonly<Partial<Record<string, string>>>;

export interface SharedSettings {
  /** `PUBLIC_URL`, without a trailing slash. */
  readonly publicUrl?: string;
  /** `YUKON_SECRET`. */
  readonly secret?: string;
  /** `YUKON_OLD_SECRET`. What was encrypted with it is moved to `secret` at start-up. */
  readonly oldSecret?: string;
}

/** What the running bot lends to each adapter. */
export interface Host {
  readonly app: App;
  /** For an adapter's own records, under keys that start with its platform's name. */
  readonly records: RecordStore;
  readonly log: Log;
  readonly now: () => number;
  /** The queue for commands and clicks. Left out, each is played as it comes. */
  readonly admission?: Admission;
  /** Stops the bot with this message, for a fault that only the operator can cure. */
  readonly exit?: (cause: SettingError) => void;
}

export interface Adapter extends Platform {
  /** Served by the one HTTP server, which is listening before `start` is called. */
  readonly routes: readonly Route[];
  /** Connects. Rejects with a `SettingError` if the platform turns a setting down. */
  start(): Promise<void>;
  /** Whether clicks can reach it right now. `/healthz` fails once this has long been false. */
  isReady(): boolean;
  /** The cause and its remedy, where the adapter knows more than that it is disconnected. */
  whyNotReady?(): string | undefined;
  /** True while a start in many steps is getting on, so that it is not taken for a stall. */
  isMakingHeadway?(): boolean;
  /** Finishes the interactions in flight, then disconnects. */
  stop(): Promise<void>;
}

/** One line of `yukon doctor`. */
export interface Finding {
  readonly subject: string;
  readonly ok: boolean;
  /** What was found and, for a failure, how to fix it. */
  readonly detail: string;
}

export interface PlatformSetup {
  open(host: Host): Adapter;
  /** Checks tokens and scopes against the platform, changing nothing. */
  diagnose(): Promise<Finding[]>;
}

/** Reads a platform's settings. Undefined if it has none; a `SettingError` if they are wrong. */
export type ConfigurePlatform = (env: Env, shared: SharedSettings) => PlatformSetup | undefined;
