import { z } from 'zod';
import { placeKey, recordKind } from '../call.ts';
import type { Place } from '../contract/app.ts';
import { gameSchema } from '../play/game.ts';
import { moversSchema, withoutMover } from '../play/movers.ts';
import { settingsSchema } from '../players/player.ts';

const tableSchema = z.object({
  v: z.literal(1),
  game: gameSchema,
  /** The starter's, at the start. */
  settings: settingsSchema,
  /** Null once they have asked to be forgotten. */
  starter: z.string().nullable(),
  movers: moversSchema,
});
export type Table = Readonly<z.infer<typeof tableSchema>>;

export const tables = recordKind<Table>(tableSchema);

export function tableKey(place: Place): string {
  return placeKey('table', place);
}

/** Undefined if the user is not in the record. */
export function withoutUser(table: Table, user: string): Table | undefined {
  const { starter, movers } = table;
  if (starter !== user && !movers.includes(user)) return undefined;
  return {
    ...table,
    starter: starter === user ? null : starter,
    movers: withoutMover(movers, user),
  };
}
