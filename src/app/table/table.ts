import { z } from 'zod';
import { placeKey, recordKind } from '../call.ts';
import type { Place } from '../contract/app.ts';
import { gameSchema } from '../play/game.ts';
import { settingsSchema } from '../players/player.ts';

/** Null stands for a player who asked to be forgotten. */
const seatedUser = z.string().nullable();

const tableSchema = z.object({
  v: z.literal(1),
  game: gameSchema,
  /** The starter's, at the start. */
  settings: settingsSchema,
  starter: seatedUser,
  /** Who made each of the history's turns. */
  movers: z.array(seatedUser),
});
export type Table = Readonly<z.infer<typeof tableSchema>>;

export const tables = recordKind<Table>(tableSchema);

export function tableKey(place: Place): string {
  return placeKey('table', place);
}

export function scrubbing(user: string): (id: string | null) => string | null {
  return (id) => (id === user ? null : id);
}

/** Undefined if the user is not in the record. */
export function withoutUser(table: Table, user: string): Table | undefined {
  if (table.starter !== user && !table.movers.includes(user)) return undefined;
  const scrub = scrubbing(user);
  return { ...table, starter: scrub(table.starter), movers: table.movers.map(scrub) };
}
