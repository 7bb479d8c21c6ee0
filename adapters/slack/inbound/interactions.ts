import { z } from 'zod';
import type { MessageRef, Request } from '../../../src/app/contract/app.ts';
import { isDetached, isLink } from '../outbound/blocks.ts';
import type { Clicked } from '../outbound/messenger.ts';
import { flag, id, owner, placeOf, spaceOf } from './spaces.ts';

export interface FromChat {
  readonly responseUrl: string;
  readonly clicked?: { readonly message: MessageRef; readonly origin: Clicked['origin'] };
}

interface FromHome {
  /** The person's DM with the bot. */
  readonly dm: string;
}

/** A command or a click. */
export interface Interaction {
  readonly request: Request;
  readonly from: FromChat | FromHome;
  /** The same for every delivery of this interaction. */
  readonly identity: string;
  /** When a click was made, in milliseconds by Slack's clock. A command does not say. */
  readonly stamp?: number;
}

const command = owner.extend({
  command: z.string(),
  text: z.string().default(''),
  channel_id: id,
  user_id: id,
  response_url: z.url(),
  trigger_id: z.string().optional(),
});

const named = z.object({ id }).nullish();
const action = z.object({
  action_id: z.string(),
  block_id: z.string().optional(),
  action_ts: z.string().nullish(),
  selected_conversation: id.nullish(),
});
const click = z.object({
  type: z.literal('block_actions'),
  team: named,
  enterprise: named,
  is_enterprise_install: flag,
  user: z.object({ id, team_id: z.string().nullish() }),
  actions: z.tuple([action], action),
  trigger_id: z.string().optional(),
});
const onMessage = z.object({
  response_url: z.url(),
  channel: z.object({ id }),
  container: z.object({ message_ts: id, is_ephemeral: flag }),
});
const onHome = z.object({ view: z.object({ type: z.literal('home'), private_metadata: id }) });

export function interactionIn(body: unknown, delivery: string): Interaction | undefined {
  // A parse that fails is the costly one, and clicks are the more common.
  return clickIn(body, delivery) ?? commandIn(body, delivery);
}

function commandIn(body: unknown, delivery: string): Interaction | undefined {
  const { data } = command.safeParse(body);
  const space = data && spaceOf(data);
  if (!space) return undefined;
  const input = { kind: 'text', text: data.text } as const;
  const request = { place: placeOf(space, data.channel_id), user: data.user_id, input };
  return identified(data.trigger_id ?? delivery, request, { responseUrl: data.response_url });
}

function clickIn(body: unknown, delivery: string): Interaction | undefined {
  const { data } = click.safeParse(body);
  if (!data) return undefined;
  const { team, enterprise, user, actions, trigger_id: trigger = delivery } = data;
  const [{ action_id: control, block_id: block, selected_conversation: picked }] = actions;
  const space = spaceOf({
    team_id: team?.id ?? user.team_id,
    enterprise_id: enterprise?.id,
    is_enterprise_install: data.is_enterprise_install,
  });
  if (!space || isLink(control)) return undefined;
  const requestIn = (channel: string, message?: MessageRef, isInDm = false): Request => ({
    place: placeOf(space, channel),
    user: user.id,
    input: { kind: 'click', control, ...(message && { message }), ...(isInDm && { isInDm }) },
  });

  const chat = onMessage.safeParse(body).data;
  if (!chat) {
    const dm = onHome.safeParse(body).data?.view.private_metadata;
    // A picker that is cleared sends null.
    return dm && picked !== null ? identified(trigger, requestIn(picked ?? dm), { dm }) : undefined;
  }
  const { channel, container, response_url: responseUrl } = chat;
  const message = { channel: channel.id, id: container.message_ts };
  const origin = container.is_ephemeral ? 'ephemeral' : isDetached(block) ? 'responded' : 'posted';
  // The only DMs in which the bot can post are its own.
  const isInDm = origin === 'posted' && channel.id.startsWith('D');
  const request = requestIn(channel.id, origin === 'ephemeral' ? undefined : message, isInDm);
  const stamp = Number(actions[0].action_ts) * 1000 || undefined;
  return { ...identified(trigger, request, { responseUrl, clicked: { message, origin } }), stamp };
}

function identified(trigger: string, request: Request, from: Interaction['from']): Interaction {
  // Slack's own triggers and response URLs are unique, but a proxy may drop one and reuse the other.
  const responseUrl = 'responseUrl' in from ? from.responseUrl : undefined;
  return { request, from, identity: JSON.stringify([trigger, responseUrl, request]) };
}
