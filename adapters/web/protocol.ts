import type { Choice, Credentials, Labels, Seen, Update } from '../../src/app/contract/web.ts';

/** The first message is a hello. It carries the secret, which is thus in no URL and no log. */
export type PageMessage =
  | ({ readonly type: 'hello' } & Credentials)
  | { readonly type: 'act'; readonly id: number; readonly seen: Seen; readonly choice: Choice }
  /** Asks for a `pong`, to find out whether a connection has survived a sleep. */
  | { readonly type: 'ping' };

export type ServerMessage =
  | { readonly type: 'welcome'; readonly session: string; readonly labels: Labels }
  /** `answers` is the id of the act that caused it. */
  | ({ readonly type: 'update'; readonly answers?: number } & Update)
  | { readonly type: 'pong' }
  /** The last message on a connection. With `retry`, the page connects again by itself. */
  | { readonly type: 'goodbye'; readonly reason: string; readonly retry: boolean };
