import type { MessageRef, Request } from '../../../src/app/contract/app.ts';
import { wordsFor } from '../../../src/app/words/index.ts';
import { converse, type Speaker } from '../conversation.ts';
import { converseAtHome } from '../home.ts';
import { plainMessage } from '../outbound/blocks.ts';
import type { Clicked } from '../outbound/messenger.ts';
import { ResponseUrl } from '../outbound/response-url.ts';
import type { Seen } from './seen.ts';
import { PLATFORM } from './spaces.ts';

export interface FromChat {
  readonly responseUrl: string;
  /** Its id is like a channel's, so only its name tells. */
  readonly isGroupDm?: boolean;
  readonly clicked?: { readonly message: MessageRef; readonly origin: Clicked['origin'] };
}

interface FromHome {
  /** The person's DM with the bot. */
  readonly dm: string;
}

/** A command or a click. */
interface Interaction {
  readonly request: Request;
  readonly from: FromChat | FromHome;
  /** Slack's `trigger_id`. If a proxy dropped that, the envelope's id or the request's signature. */
  readonly trigger: string;
  /** When a click was made, in milliseconds by Slack's clock. A command does not say. */
  readonly stamp?: number;
}

export type Answer = (interaction: Interaction) => Promise<void>;

/** Queues each interaction, drops repeats, and hands the rest to the app. */
export function answerer(speaker: Speaker, seen: Seen): Answer {
  const { directory, host } = speaker;

  async function play({ request: bare, from, trigger }: Interaction): Promise<void> {
    const responseUrl = 'dm' in from ? undefined : from.responseUrl;
    if (!(await seen.isNew(JSON.stringify([trigger, responseUrl, bare])))) return;
    const { place, user, input } = bare;
    const locale = await directory.localeOf(place.space, user, { wait: input.kind !== 'click' });
    const request: Request = { ...bare, ...(locale && { locale }) };
    const conversation =
      'dm' in from ? converseAtHome(request, from.dm, speaker) : converse(request, from, speaker);
    await host.app.handle(request, conversation);
  }

  return async (interaction) => {
    const { request, from, stamp } = interaction;
    if ('dm' in from) {
      // The Home tab has no cheap way to say "busy", so its clicks always wait their turn.
      await host.admission?.turn();
      return play(interaction);
    }
    const { place, user } = request;
    const arrival = { platform: PLATFORM, user, stamp, isAcknowledged: true };
    const { verdict = 'play' } = (await host.admission?.enter(arrival)) ?? {};
    if (verdict === 'play') return play(interaction);
    if (verdict === 'expired') return;
    const { busy } = wordsFor(directory.knownLocale(place.space, user)).general;
    await new ResponseUrl(from.responseUrl)
      .send('private', plainMessage(busy))
      .catch((error: unknown) => {
        host.log.warn({ err: error }, 'A "busy" answer could not be sent');
      });
  };
}
