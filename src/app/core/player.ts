import { z } from 'zod';
import { RULES_NAMES } from '../../engine/rules.ts';
import type { Ref } from '../../store/record-type.ts';
import type { Place } from '../contract/app.ts';
import { LEVELS } from '../contract/commands.ts';
import { DECK_STYLES } from '../contract/picture.ts';
import { KEEP } from '../time.ts';
import { defineRecord } from './lifecycle.ts';
import {
  amount,
  gameHolderSchema,
  isStale,
  storedGameSchema,
  withMessageApart,
} from './stored-game.ts';
import { tallySchema } from './tally.ts';

export const settingsSchema = z.object({
  automatic: z.enum(['on', 'off']),
  boards: z.enum(['public', 'private']),
  display: z.enum(['picture', 'text']),
  deck: z.enum(DECK_STYLES),
  /** A tag such as `pt-BR`. Left out, the platform's language is followed. */
  language: z.string().optional(),
});
export type Settings = Readonly<z.infer<typeof settingsSchema>>;

/** How a game ended: in so many moves if it was won, and otherwise with so many cards home. */
export const endingSchema = z.object({
  how: z.enum(['won', 'assisted', 'gave-up']),
  score: amount,
});
export type Ending = Readonly<z.infer<typeof endingSchema>>;

/** Casual games are stored with their player, so that a game and its totals are one write. */
const casualSchema = storedGameSchema.extend({
  /** Whether it is in the player's count of games played. */
  counted: z.boolean(),
  /** Whether it was over when another game took its place. */
  leftFinished: z.boolean().optional(),
  /** What was asked for, so that the next deal is alike. */
  level: z.enum(LEVELS).optional(),
  /** The finished game that this one is measured against, and the result to beat. */
  challenge: z.string().optional(),
  target: endingSchema.optional(),
  /** The channel whose invitation lists how the player does. */
  takenIn: z.object({ channel: z.string() }).optional(),
});
export type Casual = Readonly<z.infer<typeof casualSchema>>;

/** A `GameRef`, with its kind under `on`. */
const focusSchema = z.object({
  on: z.string(),
  channel: z.string().optional(),
  date: z.string().optional(),
  game: z.string().optional(),
});
export type Focus = z.infer<typeof focusSchema>;

export const playerSchema = z.object({
  v: z.literal(2),
  settings: settingsSchema,
  /** Whether they picked `settings.boards` themselves. Read it through `settingsOf`. */
  choseBoards: z.boolean().optional(),
  casual: casualSchema.optional(),
  /** The casual games before the current one, latest first. */
  earlier: z.array(casualSchema),
  /** Casual games only. Dailies are counted in each channel's own record. */
  tallies: z.partialRecord(z.enum(RULES_NAMES), tallySchema),
  /** Of their latest games, casual and daily, oldest first. From 0 to 100. */
  accuracy: z.partialRecord(z.enum(RULES_NAMES), z.array(amount)).optional(),
  /** The latest deals that they had help with, oldest first, as `RULES:NUMBER`. */
  helpedDeals: z.array(z.string()).optional(),
  /** The game last touched in each channel, where that is not the casual one. */
  focus: z.array(z.tuple([z.string(), focusSchema])),
  /** The last thing that they had the bot post, so that a double tap posts it once. */
  lastPost: z.object({ what: z.string(), at: z.number() }).optional(),
  /** When they were last here, to within a day. It never moves backwards. */
  touchedAt: z.number(),
});
export type Player = Readonly<z.infer<typeof playerSchema>>;

export const NEW_PLAYER: Player = {
  v: 2,
  settings: { automatic: 'on', boards: 'public', display: 'picture', deck: 'classic' },
  earlier: [],
  tallies: {},
  focus: [],
  touchedAt: 0,
};

export const players = defineRecord({
  name: 'player',
  // The user comes before the space, so that one scan finds a player in every space.
  key: ['platform', 'user', 'space'],
  schema: z.compile(playerSchema),
  migrations: [playerFromVersion1],
  fallback: NEW_PLAYER,
  age: agePlayer,
  forget: 'delete',
  move(player, from, to) {
    const focus = player.focus.map(
      ([at, on]) => [at === from.channel ? to.channel : at, on] as const,
    );
    return { ...player, focus: [...new Map(focus)] };
  },
});

export function playerRef({ place, user }: { place: Place; user: string }): Ref<Player, Player> {
  return players.at({ platform: place.platform, user, space: place.space });
}

function agePlayer(player: Player, now: number): Player | undefined {
  if (now - player.touchedAt > KEEP.player) return undefined;
  const casual = player.casual && isStale(player.casual, now) ? undefined : player.casual;
  const earlier = player.earlier.filter((stored) => !isStale(stored, now));
  const isSame = casual === player.casual && earlier.length === player.earlier.length;
  return isSame ? player : { ...player, casual, earlier };
}

/** The one game that was set aside starts the list of earlier games. */
function playerFromVersion1(record: unknown): unknown {
  const { casual, setAside, ...rest } = z
    .looseObject({ casual: gameHolderSchema.optional(), setAside: gameHolderSchema.optional() })
    .parse(record);
  const earlier = setAside ? [withMessageApart(setAside)] : [];
  return { ...rest, v: 2, casual: casual && withMessageApart(casual), earlier };
}
