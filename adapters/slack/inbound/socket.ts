import { SocketModeReceiver } from '@slack/bolt';
import type { FetchFunction } from '@slack/web-api';
import { z } from 'zod';
import type { Log } from '../../../src/app/contract/app.ts';
import { proxyDispatcher } from '../../common/proxy.ts';
import { clientOptions, slackFetch } from '../api.ts';
import { explain, isBadCredential } from '../credentials.ts';
import { libraryLogger } from '../logger.ts';
import type { SocketSettings } from '../settings.ts';
import { createBolt, type Transport } from './transport.ts';

const opened = z.object({ ok: z.boolean(), error: z.string().optional() });

export function socketTransport(settings: SocketSettings, log: Log): Transport {
  let started = false;
  let refusedWith: string | undefined;

  /**
   * The socket client ends the process when a reconnection meets a network error, a 5xx or a
   * refused token. It keeps trying after any other refusal, so every failure is passed on as one.
   */
  const fetchPersistently: FetchFunction = async (url, init) => {
    let cause: string;
    try {
      const answer: unknown = await (await slackFetch(url, init)).json();
      const { ok, error = 'an unknown error' } = opened.parse(answer);
      if (ok) return Response.json(answer);
      if (!started && isBadCredential(error)) {
        // Of these refusals, the client would retry some for ever. This one it never does.
        refusedWith = error;
        return Response.json({ ok, error: 'invalid_auth' });
      }
      cause = error;
    } catch (error) {
      cause = String(error);
    }
    return Response.json({ ok: false, error: `no connection after ${cause}` });
  };

  const receiver = new SocketModeReceiver({
    appToken: settings.appToken,
    dispatcher: proxyDispatcher(),
    logger: libraryLogger((fields, message) => log.warn(fields, message)),
    installerOptions: {
      clientOptions: { ...clientOptions(settings.apiUrl), fetch: fetchPersistently },
    },
    customPropertiesExtractor: ({ envelope_id: delivery }: { envelope_id: string }) => ({
      delivery,
    }),
    processEventErrorHandler({ error }) {
      log.error({ err: error }, 'A Slack payload could not be handled');
      return Promise.resolve(false);
    },
  });
  const bolt = createBolt(receiver, settings.apiUrl, log);

  return {
    bolt,
    routes: [],
    async start() {
      await bolt.start().catch((error: unknown) => {
        throw explain('SLACK_APP_TOKEN', error, refusedWith);
      });
      started = true;
    },
    isReady: () => receiver.client.websocket?.isActive() ?? false,
    stop: () => receiver.client.disconnect(),
  };
}
