import { DefaultUserAgent } from 'discord.js';
import { z } from 'zod';
import { type BareAnswer, barePost } from '../common/bare-post.ts';
import { DiscordFailure } from './failure.ts';
import { encode, type Payload } from './payload.ts';
import type { Timing } from './timing.ts';

/** Discord waits three seconds for an answer, so a longer rate limit is not worth sitting out. */
const PATIENCE_MS = 3000;

const complaint = z.object({ message: z.string(), code: z.number().optional() });

/**
 * Sends an interaction's first answer. Every click makes this call, and it has no place in the
 * queues of discord.js, so it goes around them. Rejects with a `DiscordFailure`.
 */
export async function sendCallback(
  url: string,
  payload: Payload,
  timing: Timing,
): Promise<unknown> {
  const { body, type } = encode(payload);
  const request = {
    url: payload.query ? `${url}?${payload.query.toString()}` : url,
    headers: { 'content-type': type, 'user-agent': DefaultUserAgent },
    body,
    timeoutMs: timing.callbackMs,
  };
  for (let waitedMs = 0; ;) {
    const answer = await barePost(request).catch((error: unknown) => {
      throw new DiscordFailure(error);
    });
    if (answer.status < 300) return jsonOf(answer);
    const pauseMs = answer.status === 429 ? pauseOf(answer) : Infinity;
    waitedMs += pauseMs;
    if (waitedMs > PATIENCE_MS) throw failureOf(answer);
    await timing.sleep(pauseMs);
  }
}

function pauseOf({ headers }: BareAnswer): number {
  return (Number(headers['retry-after']) || 0) * 1000 + 50;
}

function failureOf(answer: BareAnswer): DiscordFailure {
  const { message = `HTTP ${answer.status}`, code } =
    complaint.safeParse(jsonOf(answer)).data ?? {};
  return new DiscordFailure(Object.assign(new Error(message), { code }), answer.status);
}

/** An empty answer, or a proxy's page, says nothing. */
function jsonOf({ text }: BareAnswer): unknown {
  try {
    return text === '' ? {} : JSON.parse(text);
  } catch {
    return {};
  }
}
