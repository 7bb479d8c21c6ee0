import {
  DefaultRestOptions,
  DefaultUserAgent,
  InteractionResponseType,
  InteractionType,
  MessageFlags,
  Routes,
  type APIInteraction,
  type APIInteractionResponse,
} from 'discord.js';
import type { Log } from '../../src/app/contract/app.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Arrival } from '../common/admission.ts';
import { Notices } from '../common/notices.ts';
import { PLATFORM } from './context.ts';
import { toMarkdown } from './markdown.ts';
import type { Settings } from './settings.ts';

/** An id is a count of milliseconds, followed by 22 other bits. */
const IDS_A_MILLISECOND = 2 ** 22;

export function arrivalOf({ id, member, user }: APIInteraction): Arrival {
  const stamp = Number(id) / IDS_A_MILLISECOND;
  return { platform: PLATFORM, user: (member?.user ?? user)?.id ?? '', stamp };
}

/** Tells the person to try again, and leaves their board as it is. */
export function busyAnswer(interaction: APIInteraction): APIInteractionResponse {
  if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
    const type = InteractionResponseType.ApplicationCommandAutocompleteResult;
    return { type, data: { choices: [] } };
  }
  const { busy } = wordsFor((interaction as { locale?: string }).locale).general;
  return {
    type: InteractionResponseType.ChannelMessageWithSource,
    data: {
      content: toMarkdown([[busy]]),
      flags: MessageFlags.Ephemeral,
      allowed_mentions: { parse: [] },
    },
  };
}

/** For the gateway, where there is no request to put the answer in. */
export function busySender(
  { apiUrl = DefaultRestOptions.api }: Settings,
  log: Log,
): (interaction: APIInteraction) => Promise<void> {
  const notices = new Notices(log, { 'user-agent': DefaultUserAgent });
  const base = `${apiUrl}/v${DefaultRestOptions.version}`;
  return (interaction) => {
    const route = Routes.interactionCallback(interaction.id, interaction.token);
    return notices.post(base + route, busyAnswer(interaction));
  };
}
