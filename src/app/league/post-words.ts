import { transact, type Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import { spaceSettingsIn } from '../players/space-defaults.ts';
import { FORMATS } from '../records/formats.ts';
import { channelKey, spaceSettingsKey } from '../records/keys.ts';
import { ifReadable } from '../records/unreadable.ts';
import type { Services } from '../services.ts';
import { type Words, wordsFor } from '../words/index.ts';

/** The records that `postWordsIn` reads. */
export function postWordsKeys(place: Place): string[] {
  return [channelKey(place), spaceSettingsKey(place)];
}

/**
 * The words of what a whole channel reads: in the language that an admin chose, or else in the one
 * that its schedule began with. Undefined for a channel with neither.
 */
export function postWordsIn(
  services: Services,
  records: Transaction,
  place: Place,
): Words | undefined {
  const { language } = spaceSettingsIn(services, records, place);
  if (language !== undefined) return wordsFor(language);
  const channel = ifReadable(services, records, FORMATS.channel, channelKey(place))?.record;
  const schedule = channel?.schedule ?? channel?.stopped;
  return schedule && wordsFor(schedule.language);
}

export async function postWords(
  services: Services,
  place: Place,
  otherwise = wordsFor(),
): Promise<Words> {
  const { result } = await transact(services.store, postWordsKeys(place), (records) =>
    postWordsIn(services, records, place),
  );
  return result ?? otherwise;
}
