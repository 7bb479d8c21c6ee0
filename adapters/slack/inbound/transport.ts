import { App as Bolt, type Receiver } from '@slack/bolt';
import type { Log } from '../../../src/app/contract/app.ts';
import type { Route } from '../../common/http.ts';
import { clientOptions } from '../api.ts';
import { libraryLogger } from '../logger.ts';

/**
 * Deals with one payload from Slack, after it has been acknowledged. `delivery` is the id of its
 * envelope, or the signature of its request.
 */
export type Listener = (body: unknown, delivery: string) => Promise<void>;

/** How payloads arrive: over a socket, or by HTTP. */
export interface Transport {
  readonly routes: readonly Route[];
  start(): Promise<void>;
  isReady(): boolean;
  stop(): Promise<void>;
}

/** A Bolt app that acknowledges whatever it gets, known or not, before any work is done. */
export function createBolt(receiver: Receiver, apiUrl: string, listener: Listener, log: Log): Bolt {
  const bolt = new Bolt({
    receiver,
    // Tokens are fetched call by call, so that a slow store cannot delay the acknowledgement.
    authorize: () => Promise.resolve({}),
    ignoreSelf: false,
    convoStore: false,
    clientOptions: clientOptions(apiUrl),
    logger: libraryLogger((fields, message) => log.warn(fields, message)),
  });
  bolt.use(async ({ ack, body, context }) => {
    await ack?.().catch((error: unknown) => {
      log.warn({ err: error }, 'A Slack interaction could not be acknowledged');
    });
    await listener(body, String(context.delivery));
  });
  // Each receiver logs the error and decides what Slack is told.
  bolt.error((error) => Promise.reject(error));
  return bolt;
}
