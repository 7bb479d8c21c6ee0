import { z } from 'zod';
import type { Place } from '../../src/app/contract/app.ts';
import type { Player } from './protocol.ts';

/** The playground's one channel. */
export const PLACE: Place = { platform: 'playground', space: 'local', channel: 'yukon' };

/** A player's name is also their user id. */
export const playerSchema = z.enum(['Ann', 'Bob']) satisfies z.ZodType<Player>;

export function isPlayer(user: string): user is Player {
  return playerSchema.safeParse(user).success;
}

export const ADMIN: Player = 'Ann';
export const ADMIN_COMMAND = '/yukon-admin';
