import { keyOf } from '../../store/records.ts';
import type { Place } from '../contract/app.ts';
import { presences } from '../records/formats.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { Services } from '../services.ts';
import { HOUR } from '../time.ts';

export async function setPresence(
  services: Services,
  platform: string,
  space: string,
  present: boolean,
  at: number,
): Promise<void> {
  const noting = presences(services).update(keyOf('space', platform, space), (known) => {
    const isNews = !known || supersedes(services, at, known.at) || (at === known.at && present);
    return { save: isNews ? { ...known, v: 1, present, at } : undefined, result: undefined };
  });
  await unlessUnreadable(services, noting, undefined);
}

/** A command from a space shows that the bot is back, even if the platform never said so. */
export async function noticeReturn(
  services: Services,
  { platform, space }: Omit<Place, 'channel'>,
  at = services.now(),
): Promise<void> {
  const noting = presences(services).amend(keyOf('space', platform, space), (known) =>
    !known.present && supersedes(services, at, known.at)
      ? { ...known, present: true, at }
      : undefined,
  );
  await unlessUnreadable(services, noting, undefined);
}

/** The later event wins, unless the known one is dated by a clock that was ahead. */
function supersedes({ now }: Services, at: number, knownAt: number): boolean {
  return at > knownAt || knownAt > now() + HOUR;
}
