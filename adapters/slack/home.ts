import type { Conversation, MessageRef, Request } from '../../src/app/contract/app.ts';
import type { View } from '../../src/app/contract/view.ts';
import type { Speaker } from './conversation.ts';
import { either } from './outbound/refusals.ts';

type Visitor = Omit<Request, 'input'>;

/** Fills the Home tab for someone who has just opened it. */
export async function showHome(visitor: Visitor, speaker: Speaker): Promise<void> {
  const { place, user } = visitor;
  // The page is worth more than its buttons for admins.
  const isAdmin = await speaker.directory.runsWorkspace(place.space, user).catch(() => false);
  await publish(visitor, place.channel, await speaker.host.app.home(visitor, isAdmin), speaker);
}

/** A click on the Home tab has no response URL. `dm` is the person's DM with the bot. */
export function converseAtHome(request: Request, dm: string, speaker: Speaker): Conversation {
  const { directory, messenger, host } = speaker;
  const { place, user, locale: language } = request;
  const post = (channel: string, view: View): Promise<MessageRef> =>
    messenger.post({ space: place.space, channel }, view, { language });

  return {
    reply(view, audience) {
      if (audience === 'private' || place.channel === dm) return post(user, view);
      return either(
        host.log,
        () => post(place.channel, view),
        () => post(user, view).then(() => undefined),
      );
    },
    replace: (view) => publish(request, dm, view, speaker),
    isAdmin: () => directory.isAdmin(place, user),
    runsSpace: () => directory.runsWorkspace(place.space, user),
    isDm: place.channel === dm,
  };
}

function publish(
  { place: { space }, user, locale }: Visitor,
  dm: string,
  view: View,
  { api, messenger }: Speaker,
): Promise<void> {
  return messenger.show(space, view, {
    surface: 'home',
    language: locale,
    async send({ blocks }) {
      // A click on the page names no channel, but it brings the metadata back.
      const page = { type: 'home', blocks, private_metadata: dm };
      await api.call(space, 'views.publish', { user_id: user, view: page });
    },
  });
}
