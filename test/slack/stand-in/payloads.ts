import type { ResponseUrls } from './response-urls.ts';
import { HOME, type Message, type World } from './world.ts';

export interface Envelope {
  type: 'slash_commands' | 'interactive' | 'events_api';
  payload: any;
}

/** What Slack sends when people act. Delivering one twice is a redelivery. */
export class Payloads {
  readonly #world: World;
  readonly #responseUrls: ResponseUrls;

  constructor(world: World, responseUrls: ResponseUrls) {
    this.#world = world;
    this.#responseUrls = responseUrls;
  }

  command(user: string, text: string, channel = HOME.channel): Envelope {
    const team = this.#teamOf(channel);
    return {
      type: 'slash_commands',
      payload: {
        command: '/yukon',
        text,
        user_id: user,
        channel_id: channel,
        channel_name: this.#world.channels.get(channel)!.name ?? 'general',
        team_id: team.organisation ? this.#world.users.get(user)!.team : team.id,
        ...(team.organisation && { enterprise_id: team.id }),
        is_enterprise_install: String(team.organisation ?? false),
        trigger_id: this.#world.nextId('trigger'),
        response_url: this.#responseUrls.issue(user, channel),
      },
    };
  }

  /** The button need not be on the message. */
  click(user: string, message: Message, actionId: string, at = Date.now()): Envelope {
    const { channel, ts, onlyFor, text, blocks } = message;
    const team = this.#teamOf(channel);
    const rows = blocks.filter((block) => block.type === 'actions');
    const row =
      rows.find((block) => block.elements.some((button: any) => button.action_id === actionId)) ??
      rows[0];
    return {
      type: 'interactive',
      payload: {
        type: 'block_actions',
        team: team.organisation ? null : { id: team.id },
        enterprise: team.organisation ? { id: team.id } : null,
        is_enterprise_install: team.organisation ?? false,
        user: { id: user, team_id: this.#world.users.get(user)?.team },
        channel: { id: channel },
        container: {
          type: 'message',
          message_ts: ts,
          channel_id: channel,
          is_ephemeral: !!onlyFor,
        },
        ...(!onlyFor && { message: { ts, text, blocks } }),
        actions: [
          {
            type: 'button',
            action_id: actionId,
            block_id: row?.block_id ?? 'gone',
            action_ts: (at / 1000).toFixed(6),
          },
        ],
        trigger_id: this.#world.nextId('trigger'),
        response_url: this.#responseUrls.issue(user, channel, ts),
      },
    };
  }

  /** Chooses in a message's channel picker. */
  pick(user: string, message: Message, actionId: string, channel: string): Envelope {
    const envelope = this.click(user, message, actionId);
    const [action] = envelope.payload.actions;
    Object.assign(action, { type: 'conversations_select', selected_conversation: channel });
    return envelope;
  }

  /** A click on the Home tab, or a channel picked there. It has no channel or response URL. */
  clickAtHome(user: string, actionId: string, picked?: string): Envelope {
    const { blocks, metadata } = this.#world.homes.get(user)!;
    const { team } = this.#world.users.get(user)!;
    const action = picked
      ? { type: 'conversations_select', selected_conversation: picked }
      : { type: 'button' };
    return {
      type: 'interactive',
      payload: {
        type: 'block_actions',
        team: { id: team },
        user: { id: user, team_id: team },
        container: { type: 'view', view_id: 'V1' },
        view: { id: 'V1', type: 'home', blocks, private_metadata: metadata },
        actions: [{ ...action, action_id: actionId, block_id: 'any' }],
        trigger_id: this.#world.nextId('trigger'),
      },
    };
  }

  /** `at` is in milliseconds, of which Slack tells only the whole seconds. */
  event(team: string, event: object, at: number): Envelope {
    const owner = this.#world.teams.get(team)!.organisation ? 'enterprise_id' : 'team_id';
    return {
      type: 'events_api',
      payload: {
        type: 'event_callback',
        [owner]: team,
        event,
        event_id: this.#world.nextId('Ev'),
        event_time: Math.floor(at / 1000),
      },
    };
  }

  #teamOf(channel: string) {
    return this.#world.teams.get(this.#world.channels.get(channel)!.team)!;
  }
}
