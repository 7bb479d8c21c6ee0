import {
  ComponentType,
  InteractionResponseType,
  InteractionType,
  Routes,
  type APIApplicationCommandAutocompleteInteraction,
  type APIInteraction,
} from 'discord.js';
import type { Input, Place, Request } from '../../src/app/contract/app.ts';
import { COMMANDS } from '../../src/app/contract/commands.ts';
import { within } from '../../src/common/timeout.ts';
import { focusedOption, readCommand } from './commands.ts';
import { dmSpace, PLATFORM } from './context.ts';
import { openConversation } from './conversation.ts';
import type { Messaging } from './delivery.ts';
import { refOf } from './message.ts';
import { Responder, type Deadline } from './responder.ts';

/** Answers an interaction that has been admitted. Never rejects. */
type Answer = (interaction: APIInteraction, deadline: Deadline) => Promise<void>;

function originOf(interaction: APIInteraction): Omit<Request, 'input'> {
  const user = (interaction.member?.user ?? interaction.user)?.id;
  const channel = interaction.channel?.id;
  if (!user || !channel) throw new Error('An interaction came without a user or a channel');
  const space = interaction.guild_id ?? dmSpace(channel);
  const place: Place = { platform: PLATFORM, space, channel };
  const { locale, guild_locale: spaceLocale } = interaction as {
    locale?: string;
    guild_locale?: string;
  };
  return { place, user, locale, spaceLocale };
}

export function createReceiver(messaging: Messaging): Answer {
  const { app, api, ordering, names, threads, timing, log } = messaging;

  async function handle(
    interaction: APIInteraction,
    input: Input,
    deadline: Deadline,
  ): Promise<void> {
    const request = { ...originOf(interaction), input };
    names.learn(request.place.space, request.user, interaction.member ?? interaction);
    const responder = new Responder(messaging, interaction, deadline);
    try {
      if (input.kind === 'command' && COMMANDS[input.name].admin) await threads.note(interaction);
      await app.handle(request, openConversation(messaging, { interaction, request, responder }));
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
    const suggestions =
      (await within(
        timing.deferMs,
        app.suggest(place, user, name, String(value), interaction.locale),
      )) ?? [];
    await api.callback(Routes.interactionCallback(interaction.id, interaction.token), {
      body: {
        type: InteractionResponseType.ApplicationCommandAutocompleteResult,
        data: { choices: suggestions.map((each) => ({ name: each.label, value: each.value })) },
      },
    });
  }

  return async (interaction, deadline) => {
    try {
      if (interaction.type === InteractionType.MessageComponent) {
        const { data, message } = interaction;
        const ref = refOf(originOf(interaction).place.channel, message);
        const picked =
          data.component_type === ComponentType.ChannelSelect ? data.values[0] : undefined;
        const click: Input = { kind: 'click', control: data.custom_id, message: ref, picked };
        await ordering.during(message.id, () => handle(interaction, click, deadline));
      } else if (interaction.type === InteractionType.ApplicationCommand) {
        await handle(interaction, readCommand(interaction.data), deadline);
      } else if (interaction.type === InteractionType.ApplicationCommandAutocomplete) {
        await suggest(interaction);
      }
    } catch (error) {
      log.warn({ err: error }, 'A Discord interaction went unanswered');
    }
  };
}
