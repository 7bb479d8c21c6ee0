import type { View } from '../contract/view.ts';
import { postOnce } from '../players/post-once.ts';
import { platformOf, randomId } from '../services.ts';
import { type Call, decline, type Handled, tell } from './call.ts';

interface Announcement {
  /** Names the thing that is posted, so that a double tap posts it once. */
  readonly what: string;
  /** By default the caller's. It differs when the click came from a DM. */
  readonly channel?: string;
  /** Says privately that it went out, where the button did not promise as much. */
  readonly confirms?: boolean;
}

/** Shows a view to everyone in a channel. */
export async function announce(call: Call, view: View, announcement: Announcement): Handled {
  const { general, tag } = call.words;
  const { what, channel = call.place.channel, confirms = false } = announcement;
  const isHere = channel === call.place.channel;
  const message = { language: tag, ...view };
  const status = await postOnce(call, `${what} ${channel}`, async () => {
    if (isHere) return call.conversation.reply(message, 'public').then(() => true);
    const place = { ...call.place, channel };
    return !('refused' in (await platformOf(call, place).post(place, message, randomId(call))));
  });
  if (status === 'failed') return decline(general.cannotPost);
  if (status === 'repeated') return decline(general.alreadyPosted);
  return confirms || !isHere ? tell(call, general.posted) : undefined;
}
