import { z } from 'zod';
import { settingsSchema } from './player.ts';

/** What an admin has chosen for a whole server or workspace. */
export const spaceSettingsSchema = z.object({
  v: z.literal(1),
  /** For the casual boards of players who have not chosen. */
  boards: settingsSchema.shape.boards.optional(),
});
export type SpaceSettings = Readonly<z.infer<typeof spaceSettingsSchema>>;

export const NO_SPACE_SETTINGS: SpaceSettings = { v: 1 };
