import { z } from 'zod';
import { settingsSchema } from './player.ts';

/** What an admin has chosen for a whole server or workspace. */
export const spaceSettingsSchema = z.object({
  v: z.literal(1),
  /** For the casual boards of players who have not chosen. */
  boards: settingsSchema.shape.boards.optional(),
  /** For the daily post and the shared table, in place of the one that the platform gives. */
  language: settingsSchema.shape.language,
});
export type SpaceSettings = Readonly<z.infer<typeof spaceSettingsSchema>>;

export const NO_SPACE_SETTINGS: SpaceSettings = { v: 1 };
