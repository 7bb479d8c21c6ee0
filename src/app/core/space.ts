import { z } from 'zod';
import type { Place } from '../contract/app.ts';
import { defineRecord } from './lifecycle.ts';
import { settingsSchema } from './player.ts';
import { type Services, type Space, unlessUnreadable } from './services.ts';

/** What holds for a whole server or workspace. */
export const spaceSettingsSchema = z.object({
  v: z.literal(1),
  /** For the casual boards of players who have not chosen. */
  boards: settingsSchema.shape.boards.optional(),
  /** For the daily post and the shared table, in place of the one that the platform gives. */
  language: settingsSchema.shape.language,
  /** The games channel, to which channels without a daily of their own point. */
  channel: z.string().optional(),
  /** The role for each week's winner, and the channel whose standings count if there is no games channel. */
  champion: z.object({ role: z.string(), channel: z.string() }).optional(),
  /** The present id of each channel that has had another, since old buttons carry the old one. */
  moved: z.record(z.string(), z.string()).optional(),
});
export type SpaceSettings = Readonly<z.infer<typeof spaceSettingsSchema>>;

const NO_SPACE_SETTINGS: SpaceSettings = { v: 1 };

export const spaceSettings = defineRecord({
  name: 'settings',
  key: ['platform', 'space'],
  schema: spaceSettingsSchema,
  fallback: NO_SPACE_SETTINGS,
  age: 'keep',
  forget: 'keep',
  move: 'follow',
});

/** Settings that cannot be read may have asked for private boards. */
export const IF_UNREADABLE: SpaceSettings = { v: 1, boards: 'private' };

export async function noteMove({ records }: Services, from: Place, to: string): Promise<void> {
  await records.update(spaceSettings.at(from), (settings) => {
    const earlier = Object.entries(settings.moved ?? {})
      .filter(([old]) => old !== to)
      .map(([old, id]) => [old, id === from.channel ? to : id] as const);
    return { ...settings, moved: Object.fromEntries([...earlier, [from.channel, to]]) };
  });
}

/** The latest word on whether the bot is in a space, and whether it has said hello there. */
export const presences = defineRecord({
  name: 'space',
  key: ['platform', 'space'],
  schema: z.object({
    v: z.literal(1),
    present: z.boolean(),
    at: z.number(),
    greeted: z.boolean().optional(),
  }),
  age: 'keep',
  forget: 'keep',
  move: 'stay',
  repair: (presence, now) => ({ ...presence, at: Math.min(presence.at, now) }),
});

/** The later event wins, whichever arrives first. */
export async function setPresence(
  services: Services,
  space: Space,
  present: boolean,
  at: number,
): Promise<void> {
  const noting = services.records.update(presences.at(space), (known) => {
    const isOld = known && (at < known.at || (at === known.at && !present));
    return isOld ? known : { ...known, v: 1 as const, present, at };
  });
  await unlessUnreadable(services, noting, undefined);
}

/** A command from a space shows that the bot is back, even if the platform never said so. */
export async function noticeReturn(
  { records, now }: Services,
  space: Space,
  at = now(),
): Promise<void> {
  const ref = presences.at(space);
  // A plain read first, so that a space's commands do not queue for this one record.
  if ((await records.getOr(ref, undefined))?.present !== false) return;
  await records.amend(ref, (known) =>
    at > known.at ? { ...known, present: true, at } : undefined,
  );
}
