import { z } from 'zod';
import type { Place } from '../../../src/app/contract/app.ts';
import { id, owner, placeOf, spaceOf } from './spaces.ts';

/** The app was removed from a workspace at `at`, or less than a second later. */
export interface Removal {
  readonly space: string;
  readonly at: number;
}

export type Event =
  | ({ readonly kind: 'removed' } & Removal)
  | { readonly kind: 'channel-moved'; readonly place: Place; readonly newChannel: string }
  /** `place` is the person's DM with the bot. */
  | { readonly kind: 'home-opened'; readonly place: Place; readonly user: string };

const known = z.discriminatedUnion('type', [
  z.object({ type: z.literal('app_home_opened'), tab: z.literal('home'), user: id, channel: id }),
  z.object({ type: z.literal('app_uninstalled') }),
  z.object({ type: z.literal('channel_id_changed'), old_channel_id: id, new_channel_id: id }),
  z.object({ type: z.literal('tokens_revoked'), tokens: z.object({ bot: z.array(id).min(1) }) }),
]);

/** What the manifest subscribes to. */
export const EVENT_TYPES = known.options.map(({ shape }) => shape.type.value);

const callback = owner.extend({
  authorizations: z.array(owner).optional(),
  event_time: z.number(),
  event: known,
});

export function eventIn(body: unknown): Event | undefined {
  const { data } = callback.safeParse(body);
  if (!data) return undefined;
  // An event may name no install, and then an organisation's has no workspace.
  const from = data.authorizations?.[0] ?? { ...data, is_enterprise_install: !data.team_id };
  const space = spaceOf(from);
  if (!space) return undefined;

  const { event } = data;
  switch (event.type) {
    case 'app_home_opened':
      return { kind: 'home-opened', place: placeOf(space, event.channel), user: event.user };
    case 'channel_id_changed': {
      const { old_channel_id: old, new_channel_id: newChannel } = event;
      if (old === newChannel) return undefined;
      return { kind: 'channel-moved', place: placeOf(space, old), newChannel };
    }
    case 'app_uninstalled':
    case 'tokens_revoked':
      return { kind: 'removed', space, at: data.event_time * 1000 };
  }
}
