import type { IncomingMessage } from 'node:http';
import { isValidSlackRequest, type Receiver } from '@slack/bolt';
import { z } from 'zod';
import type { Log } from '../../../src/app/contract/app.ts';
import { HttpError, readBody, type Route, send, sendJson } from '../../common/http.ts';
import { PATHS } from '../paths.ts';
import { createBolt, type Transport } from './transport.ts';

const SIGNATURE_WINDOW_S = 5 * 60;

const payload = z.record(z.string(), z.unknown());

/** The one HTTP server hands requests to Bolt, so Bolt needs no server of its own. */
const NO_SERVER: Receiver = {
  init: () => undefined,
  start: () => Promise.resolve(),
  stop: () => Promise.resolve(),
};

export function httpTransport(
  { apiUrl, signingSecret }: { readonly apiUrl: string; readonly signingSecret: string },
  log: Log,
): Transport {
  const bolt = createBolt(NO_SERVER, apiUrl, log);
  let state: 'new' | 'ready' | 'stopped' = 'new';

  const events: Route = {
    method: 'POST',
    path: PATHS.events,
    async handle(request, response) {
      const raw = (await readBody(request)).toString();
      // Slack checks the certificate with this request, which it may leave unsigned.
      if (new URLSearchParams(raw).get('ssl_check') === '1') {
        send(response, 200, '');
        return;
      }
      if (!isSigned(request, raw, signingSecret)) {
        log.warn({}, "A request lacks Slack's signature: check SLACK_SIGNING_SECRET and the clock");
        throw new HttpError(401, 'The signature is missing, wrong or too old.');
      }
      if (state === 'stopped') throw new HttpError(503, 'The bot is shutting down.');
      const body = parse(request, raw);
      if (body.type === 'url_verification') {
        sendJson(response, { challenge: body.challenge });
        return;
      }

      const ack = (): Promise<void> => {
        if (!response.headersSent) send(response, 200, '');
        return Promise.resolve();
      };
      // Nobody is waiting on an event. It is acknowledged last, so that Slack retries a failed one.
      const isEvent = body.type === 'event_callback';
      await bolt.processEvent({
        body,
        ack: isEvent ? () => Promise.resolve() : ack,
        customProperties: { delivery: request.headers['x-slack-signature'] },
      });
      await ack();
    },
  };

  const become = (next: typeof state) => (): Promise<void> => {
    state = next;
    return Promise.resolve();
  };
  return {
    bolt,
    routes: [events],
    start: become('ready'),
    isReady: () => state === 'ready',
    stop: become('stopped'),
  };
}

function isSigned(request: IncomingMessage, body: string, signingSecret: string): boolean {
  const timestamp = Number(request.headers['x-slack-request-timestamp']);
  const signature = String(request.headers['x-slack-signature']);
  // Bolt refuses old requests only. One from the future could outlive the record of having seen it.
  if (timestamp > Date.now() / 1000 + SIGNATURE_WINDOW_S) return false;
  return isValidSlackRequest({
    signingSecret,
    body,
    headers: { 'x-slack-signature': signature, 'x-slack-request-timestamp': timestamp },
  });
}

/** Events are JSON, commands are forms, and clicks are forms with JSON in one field. */
function parse(request: IncomingMessage, raw: string): Record<string, unknown> {
  const isJson = request.headers['content-type']?.startsWith('application/json');
  const form = new URLSearchParams(raw);
  const json = isJson ? raw : form.get('payload');
  try {
    return json === null ? Object.fromEntries(form) : payload.parse(JSON.parse(json));
  } catch {
    throw new HttpError(400, 'That is not a Slack payload.');
  }
}
