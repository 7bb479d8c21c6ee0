import { z } from 'zod';
import { keyOf } from '../../store/records.ts';
import { recordKind, type Services } from '../call.ts';

/** The latest word on whether the bot is in a space. */
export const presences = recordKind(
  z.object({ v: z.literal(1), present: z.boolean(), at: z.number() }),
);

export function setPresence(
  services: Services,
  platform: string,
  space: string,
  present: boolean,
  at: number,
): Promise<void> {
  return presences(services).update(keyOf('space', platform, space), (known) => {
    const isNews = !known || at > known.at || (at === known.at && present);
    return { save: isNews ? { v: 1, present, at } : undefined, result: undefined };
  });
}

/** A command from a space shows that the bot is back, even if the platform never said so. */
export function noticeReturn(services: Services, platform: string, space: string): Promise<void> {
  const at = services.now();
  return presences(services).amend(keyOf('space', platform, space), (known) =>
    known.present || known.at >= at ? undefined : { v: 1, present: true, at },
  );
}
