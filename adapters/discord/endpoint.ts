import { createPublicKey, verify } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { InteractionResponseType, InteractionType, type APIInteraction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { SettingError } from '../common/adapter.ts';
import { HttpError, readBody, send, sendJson } from '../common/http.ts';
import { fetchApplication } from './application.ts';
import { busyAnswer } from './busy.ts';
import type { Context, Receive, Transport } from './context.ts';
import { KEY_REFUSED } from './settings.ts';

export const ENDPOINT_PATH = '/discord/interactions';
/** An interaction is dead after 3 s, so nearly all of this is allowance for a wrong clock. */
const REPLAY_WINDOW_MS = 60_000;
/** Over a minute's worth, at more clicks than one process can answer. */
const MOST_REMEMBERED = 100_000;

export function createEndpoint(
  { api, now }: Context,
  publicKey: string,
  receive: Receive,
): Transport {
  const x = Buffer.from(publicKey, 'hex').toString('base64url');
  const key = createPublicKey({ format: 'jwk', key: { kty: 'OKP', crv: 'Ed25519', x } });
  const taken = new LRUCache<string, true>({ max: MOST_REMEMBERED });
  let isConnected = false;

  async function readSigned(request: IncomingMessage): Promise<APIInteraction> {
    const body = await readBody(request);
    const timestamp = String(request.headers['x-signature-timestamp']);
    const signature = Buffer.from(String(request.headers['x-signature-ed25519']), 'hex');
    if (!verify(null, Buffer.concat([Buffer.from(timestamp), body]), key, signature)) {
      throw new HttpError(401, 'The signature is wrong.');
    }
    const signedAt = Number(timestamp) * 1000;
    const isFresh = Math.abs(now() - signedAt) <= REPLAY_WINDOW_MS;
    if (!isFresh) {
      throw new HttpError(401, "The request is too old, or this server's clock is wrong.");
    }
    return parseInteraction(body);
  }

  async function handle(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const interaction = await readSigned(request);
    if (interaction.type === InteractionType.Ping) {
      sendJson(response, { type: InteractionResponseType.Pong });
      return;
    }
    if (taken.has(interaction.id)) throw new HttpError(401, 'That request is a repeat.');
    taken.set(interaction.id, true);
    const sayBusy = (): void => sendJson(response, busyAnswer(interaction));
    // Any other answer goes through the callback route, as it does for the gateway.
    await new Promise<void>((resolve) => void receive(interaction, sayBusy, resolve).then(resolve));
    if (!response.headersSent) send(response, 202, '');
  }

  return {
    routes: [{ method: 'POST', path: ENDPOINT_PATH, handle }],
    async connect() {
      const { id, verify_key: actual = publicKey } = await fetchApplication(api);
      if (actual !== publicKey) throw new SettingError(KEY_REFUSED);
      isConnected = true;
      return id;
    },
    isReady: () => isConnected,
  };
}

function parseInteraction(body: Buffer): APIInteraction {
  try {
    const parsed: unknown = JSON.parse(body.toString());
    if (parsed instanceof Object && 'type' in parsed) return parsed as APIInteraction;
  } catch {
    // Refused below, like any other body that is not an interaction.
  }
  throw new HttpError(400, 'The body is not an interaction.');
}
