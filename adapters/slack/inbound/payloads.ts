import { z } from 'zod';
import type { MessageRef, Request } from '../../../src/app/contract/app.ts';
import { isDetached } from '../outbound/blocks.ts';

export const PLATFORM = 'slack';

/** A command or a click. */
export interface Interaction {
  readonly request: Request;
  readonly responseUrl: string;
  /** The same for every delivery of this interaction. */
  readonly identity: string;
  /** `detached`: only the response URL can change the message. */
  readonly clicked?: { readonly message: MessageRef; readonly detached: boolean };
}

/** The app was removed from a workspace at `at`, or less than a second later. */
export interface Removal {
  readonly space: string;
  readonly at: number;
}

const id = z.string().min(1);
const named = z.object({ id }).nullish();
const flag = z.union([z.boolean(), z.stringbool()]).nullish();
const answerable = { response_url: z.url(), trigger_id: z.string().optional() };

const command = z.object({
  ...answerable,
  command: z.string(),
  text: z.string().default(''),
  team_id: z.string().nullish(),
  enterprise_id: z.string().nullish(),
  is_enterprise_install: flag,
  channel_id: id,
  user_id: id,
});

const action = z.object({ action_id: z.string(), block_id: z.string().optional() });
const click = z.object({
  ...answerable,
  type: z.literal('block_actions'),
  team: named,
  enterprise: named,
  is_enterprise_install: flag,
  user: z.object({ id, team_id: z.string().nullish() }),
  channel: z.object({ id }),
  container: z.object({ message_ts: id, is_ephemeral: flag }),
  actions: z.tuple([action], action),
});

const owner = z.object({
  team_id: z.string().nullish(),
  enterprise_id: z.string().nullish(),
  is_enterprise_install: flag,
});
const removal = owner.extend({
  authorizations: z.array(owner).optional(),
  event_time: z.number(),
  event: z.union([
    z.object({ type: z.literal('app_uninstalled') }),
    z.object({ type: z.literal('tokens_revoked'), tokens: z.object({ bot: z.array(id).min(1) }) }),
  ]),
});

/**
 * A space is one install of the app: a workspace, or a whole Grid organisation. It is never the
 * home of a Slack Connect guest, who plays in the space whose message they clicked.
 */
function spaceOf(from: z.infer<typeof owner>): string | undefined {
  return (from.is_enterprise_install ? from.enterprise_id : from.team_id) ?? undefined;
}

export function interactionIn(body: unknown, delivery: string): Interaction | undefined {
  return commandIn(body, delivery) ?? clickIn(body, delivery);
}

function commandIn(body: unknown, delivery: string): Interaction | undefined {
  const { data } = command.safeParse(body);
  const space = data && spaceOf(data);
  if (!space) return undefined;
  return answering(data, delivery, {
    place: { platform: PLATFORM, space, channel: data.channel_id },
    user: data.user_id,
    input: { kind: 'text', text: data.text },
  });
}

function clickIn(body: unknown, delivery: string): Interaction | undefined {
  const { data } = click.safeParse(body);
  if (!data) return undefined;
  const { team, enterprise, user, channel, container, actions } = data;
  const space = spaceOf({
    team_id: team?.id ?? user.team_id,
    enterprise_id: enterprise?.id,
    is_enterprise_install: data.is_enterprise_install,
  });
  if (!space) return undefined;
  const message = { channel: channel.id, id: container.message_ts };
  const ephemeral = container.is_ephemeral === true;
  return {
    ...answering(data, delivery, {
      place: { platform: PLATFORM, space, channel: channel.id },
      user: user.id,
      input: { kind: 'click', control: actions[0].action_id, ...(!ephemeral && { message }) },
    }),
    clicked: { message, detached: ephemeral || isDetached(actions[0].block_id) },
  };
}

function answering(
  data: { readonly response_url: string; readonly trigger_id?: string },
  delivery: string,
  request: Request,
): Interaction {
  // Slack's own triggers and response URLs are unique, but a proxy may drop one and reuse the other.
  const identity = JSON.stringify([data.trigger_id ?? delivery, data.response_url, request]);
  return { request, responseUrl: data.response_url, identity };
}

export function removalIn(body: unknown): Removal | undefined {
  const { data } = removal.safeParse(body);
  if (!data) return undefined;
  // These events may name no install, and then an organisation's has no workspace.
  const from = data.authorizations?.[0] ?? { ...data, is_enterprise_install: !data.team_id };
  const space = spaceOf(from);
  return space ? { space, at: data.event_time * 1000 } : undefined;
}
