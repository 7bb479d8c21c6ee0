import {
  InteractionResponseType,
  InteractionType,
  Routes,
  type APIApplicationCommandAutocompleteInteraction,
  type APIInteraction,
} from 'discord.js';
import type { Input, Place, Request, Suggestion } from '../../src/app/contract/app.ts';
import type { Host } from '../common/adapter.ts';
import type { Ordering } from '../common/ordering.ts';
import type { Api } from './api.ts';
import { focusedOption, readCommand } from './commands.ts';
import { converse } from './conversation.ts';
import { refOf } from './message.ts';
import { DEFER_AFTER_MS, Responder } from './responder.ts';

export const PLATFORM = 'discord';

/** Answers an interaction, however it arrived. Never rejects. */
export type Receive = (interaction: APIInteraction, onAcknowledged?: () => void) => Promise<void>;

function originOf(interaction: APIInteraction): Omit<Request, 'input'> {
  const user = (interaction.member?.user ?? interaction.user)?.id;
  const channel = interaction.channel?.id;
  if (!user || !channel) throw new Error('An interaction came without a user or a channel');
  // A DM is named for its channel, so that no key holds the id of a player who was forgotten.
  const space = interaction.guild_id ?? `dm-${channel}`;
  const place: Place = { platform: PLATFORM, space, channel };
  return { place, user };
}

export function createReceiver({ app, log }: Host, api: Api, ordering: Ordering): Receive {
  async function handle(
    interaction: APIInteraction,
    input: Input,
    onAcknowledged: () => void,
  ): Promise<void> {
    const request = { ...originOf(interaction), input };
    const responder = new Responder(api, interaction, onAcknowledged);
    try {
      await app.handle(
        request,
        converse(
          { interaction, responder, channel: request.place.channel },
          { api, ordering, log },
        ),
      );
      // A click whose view was overtaken has sent nothing, and would show as failed.
      if (input.kind === 'click') await responder.acknowledge();
    } finally {
      responder.stopTimer();
    }
  }

  /** Suggestions cannot be deferred, so late ones give way to an empty list. */
  async function suggest(interaction: APIApplicationCommandAutocompleteInteraction): Promise<void> {
    const { place, user } = originOf(interaction);
    const { name = '', value = '' } = focusedOption(interaction.data) ?? {};
    let timer: NodeJS.Timeout | undefined;
    const suggestions = await Promise.race([
      app.suggest(place, user, name, String(value)),
      new Promise<Suggestion[]>((resolve) => (timer = setTimeout(resolve, DEFER_AFTER_MS, []))),
    ]);
    clearTimeout(timer);
    await api.callback('Post', Routes.interactionCallback(interaction.id, interaction.token), {
      body: {
        type: InteractionResponseType.ApplicationCommandAutocompleteResult,
        data: { choices: suggestions.map((each) => ({ name: each.label, value: each.value })) },
      },
    });
  }

  return async (interaction, onAcknowledged = () => undefined) => {
    try {
      if (interaction.type === InteractionType.MessageComponent) {
        const { data, message } = interaction;
        const ref = refOf(originOf(interaction).place.channel, message);
        const click: Input = { kind: 'click', control: data.custom_id, message: ref };
        await ordering.during(message.id, () => handle(interaction, click, onAcknowledged));
      } else if (interaction.type === InteractionType.ApplicationCommand) {
        await handle(interaction, readCommand(interaction.data), onAcknowledged);
      } else if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
        await suggest(interaction);
      }
    } catch (error) {
      log.warn({ err: error }, 'A Discord interaction went unanswered');
    }
  };
}
