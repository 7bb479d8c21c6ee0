import { App as Bolt, type Receiver } from '@slack/bolt';
import type { Log } from '../../../src/app/contract/app.ts';
import type { Route } from '../../common/http.ts';
import { clientOptions } from '../api.ts';
import { libraryLogger } from '../logger.ts';

/** How payloads reach Bolt: over a socket, or by HTTP. */
export interface Transport {
  /** Its listeners get `context.delivery`: the envelope's id, or the request's signature. */
  readonly bolt: Bolt;
  readonly routes: readonly Route[];
  start(): Promise<void>;
  isReady(): boolean;
  stop(): Promise<void>;
}

export function createBolt(receiver: Receiver, apiUrl: string, log: Log): Bolt {
  const bolt = new Bolt({
    receiver,
    // Tokens are fetched call by call, so that a slow store cannot delay the acknowledgement.
    authorize: () => Promise.resolve({}),
    ignoreSelf: false,
    convoStore: false,
    clientOptions: clientOptions(apiUrl),
    logger: libraryLogger((fields, message) => log.warn(fields, message)),
  });
  // Each receiver logs the error and decides what Slack is told.
  bolt.error((error) => Promise.reject(error));
  return bolt;
}
