import type { Place } from '../contract/app.ts';
import { readChannel } from '../daily/channel.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { Services } from '../services.ts';
import { type Words, wordsFor } from '../words/index.ts';

/** The words of what a whole channel reads. `otherwise` is the tag for one with no schedule. */
export async function postWords(
  services: Services,
  place: Place,
  otherwise?: string,
): Promise<Words> {
  const channel = await unlessUnreadable(services, readChannel(services, place), undefined);
  const schedule = channel?.schedule ?? channel?.stopped;
  return wordsFor(schedule ? schedule.language : otherwise);
}
