import type { App as Bolt, BlockAction } from '@slack/bolt';
import type { Answer, FromChat } from '../inbound/interactions.ts';
import { placeOf, spaceOf } from '../inbound/spaces.ts';
import { isDetached, isLink } from '../outbound/blocks.ts';

/** Every button's id is the app's own, so one listener passes them all on. */
export function registerActions(bolt: Bolt, answer: Answer): void {
  bolt.action<BlockAction>({ type: 'block_actions' }, async ({ action, body, context }) => {
    const { action_id: control } = action;
    if (isLink(control)) return;
    const space = spaceOf(context);
    const user = body.user.id;
    const trigger = body.trigger_id || String(context.delivery);
    const isPicker = action.type === 'conversations_select';
    const picked = isPicker ? action.selected_conversation : undefined;
    // A picker that is cleared names no channel.
    if (isPicker && !picked) return;

    if (body.view?.type === 'home') {
      const dm = body.view.private_metadata;
      const input = { kind: 'click', control } as const;
      const request = { place: placeOf(space, picked ?? dm), user, input };
      await answer({ request, from: { dm }, trigger });
    } else if (body.channel) {
      const clicked = clickedIn(body.channel.id, body, action.block_id);
      const { message, origin } = clicked;
      // The only DMs in which the bot can post are its own.
      const isInDm = origin === 'posted' && message.channel.startsWith('D');
      const where = { ...(origin !== 'ephemeral' && { message }), ...(isInDm && { isInDm }) };
      const input = { kind: 'click', control, ...where, ...(picked && { picked }) } as const;
      await answer({
        request: { place: placeOf(space, message.channel), user, input },
        from: { responseUrl: body.response_url, clicked },
        trigger,
        stamp: Number(action.action_ts) * 1000 || undefined,
      });
    }
  });
}

function clickedIn(
  channel: string,
  { container }: BlockAction,
  blockId: string,
): NonNullable<FromChat['clicked']> {
  const message = { channel, id: String(container.message_ts) };
  if (container.is_ephemeral) return { message, origin: 'ephemeral' };
  return { message, origin: isDetached(blockId) ? 'responded' : 'posted' };
}
