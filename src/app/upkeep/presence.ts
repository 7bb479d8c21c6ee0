import { keyOf, UnreadableRecordError } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import { presences } from '../records/formats.ts';
import type { Services } from '../services.ts';

export function setPresence(
  services: Services,
  platform: string,
  space: string,
  present: boolean,
  at: number,
): Promise<void> {
  return presences(services).update(keyOf('space', platform, space), (known) => {
    const isNews = !known || at > known.at || (at === known.at && present);
    return { save: isNews ? { ...known, v: 1, present, at } : undefined, result: undefined };
  });
}

/** A command from a space shows that the bot is back, even if the platform never said so. */
export async function noticeReturn(
  services: Services,
  { platform, space }: Omit<Place, 'channel'>,
  at = services.now(),
): Promise<void> {
  try {
    await presences(services).amend(keyOf('space', platform, space), (known) =>
      known.present || known.at >= at ? undefined : { ...known, present: true, at },
    );
  } catch (err) {
    if (!(err instanceof UnreadableRecordError)) throw err;
    services.log.warn({ err }, 'Could not note that a space is in use');
  }
}
