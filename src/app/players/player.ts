import { z } from 'zod';
import { RULES_NAMES } from '../../engine/rules.ts';
import { keyOf } from '../../store/records.ts';
import { type Call, recordKind } from '../call.ts';
import { DECK_STYLES } from '../contract/picture.ts';
import { LEVELS } from '../play/dealer.ts';
import { gameSchema } from '../play/game.ts';
import { DAY } from '../time.ts';
import { tallySchema } from './tally.ts';

const MAX_FOCUS_CHANNELS = 50;

export const settingsSchema = z.object({
  automatic: z.enum(['on', 'off']),
  boards: z.enum(['public', 'private']),
  display: z.enum(['picture', 'text']),
  deck: z.enum(DECK_STYLES),
});
export type Settings = Readonly<z.infer<typeof settingsSchema>>;

const DEFAULT_SETTINGS: Settings = {
  automatic: 'on',
  boards: 'public',
  display: 'picture',
  deck: 'classic',
};

const casualSchema = z.object({
  game: gameSchema,
  /** Whether it is in the player's count of games played. */
  counted: z.boolean(),
  /** What was asked for, so that the next deal is alike. */
  level: z.enum(LEVELS).optional(),
  /** The finished game that this one is measured against. */
  challenge: z.string().optional(),
});
export type Casual = Readonly<z.infer<typeof casualSchema>>;

const focusSchema = z.discriminatedUnion('on', [
  z.object({ on: z.literal('daily'), channel: z.string(), date: z.string() }),
  z.object({ on: z.literal('table') }),
]);
export type Focus = z.infer<typeof focusSchema>;

const playerSchema = z.object({
  v: z.literal(1),
  settings: settingsSchema,
  casual: casualSchema.optional(),
  /** The unfinished game that the current one replaced. */
  setAside: casualSchema.optional(),
  /** Casual games only. Dailies are counted in each channel's own record. */
  tallies: z.partialRecord(z.enum(RULES_NAMES), tallySchema),
  /** The game last touched in each channel, where that is not the casual one. */
  focus: z.array(z.tuple([z.string(), focusSchema])),
  touchedAt: z.number(),
});
export type Player = Readonly<z.infer<typeof playerSchema>>;

export const NEW_PLAYER: Player = {
  v: 1,
  settings: DEFAULT_SETTINGS,
  tallies: {},
  focus: [],
  touchedAt: 0,
};

export const players = recordKind<Player>(playerSchema);

export type Caller = Omit<Call, 'conversation'>;

/** The user comes before the space, so that one scan finds a player in every space. */
export function playerKey({ place, user }: Pick<Call, 'place' | 'user'>): string {
  return keyOf('player', place.platform, user, place.space);
}

export async function readPlayer(caller: Caller): Promise<Player> {
  return (await players(caller).get(playerKey(caller))) ?? NEW_PLAYER;
}

export function focusIn(player: Player, channel: string): Focus | undefined {
  return player.focus.find(([where]) => where === channel)?.[1];
}

export function withFocus(player: Player, channel: string, focus: Focus | undefined): Player {
  if (JSON.stringify(focusIn(player, channel)) === JSON.stringify(focus)) return player;
  const others = player.focus.filter(([where]) => where !== channel).slice(1 - MAX_FOCUS_CHANNELS);
  return { ...player, focus: focus ? [...others, [channel, focus]] : others };
}

/** Notes which game the caller touched in a channel, and returns their settings. */
export function touch(
  caller: Caller,
  channel: string,
  focus: Focus | undefined,
): Promise<Settings> {
  const now = caller.now();
  return players(caller).update(playerKey(caller), (player = NEW_PLAYER) => {
    const next = withFocus(player, channel, focus);
    const isFresh = next === player && now - player.touchedAt < DAY;
    return { save: isFresh ? undefined : { ...next, touchedAt: now }, result: player.settings };
  });
}
