import type { Place } from '../contract/app.ts';
import { readChannel } from '../daily/channel.ts';
import { readSpaceSettings } from '../players/space-defaults.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { Services } from '../services.ts';
import { type Words, wordsFor } from '../words/index.ts';

/**
 * The words of what a whole channel reads: in the language that an admin chose, or else in the one
 * that its schedule began with. `otherwise` is the tag for a channel with neither.
 */
export async function postWords(
  services: Services,
  place: Place,
  otherwise?: string,
): Promise<Words> {
  const { language } = await readSpaceSettings(services, place);
  if (language !== undefined) return wordsFor(language);
  const channel = await unlessUnreadable(services, readChannel(services, place), undefined);
  const schedule = channel?.schedule ?? channel?.stopped;
  return wordsFor(schedule ? schedule.language : otherwise);
}
