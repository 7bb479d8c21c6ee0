import { z } from 'zod';
import { type History, isSound } from '../../engine/history.ts';
import { RULES_NAMES } from '../../engine/rules.ts';
import { DIFFICULTIES } from '../../solver/contract.ts';
import { KEEP } from '../time.ts';

export const amount = z.int().nonnegative();

export const messageSchema = z.object({ channel: z.string(), id: z.string() });

const historySchema: z.ZodType<History, History> = z
  .object({
    rules: z.enum(RULES_NAMES),
    dealt: z.string(),
    opening: z.string(),
    turns: z.array(z.string().min(1)).readonly(),
    cursor: amount,
  })
  .refine((history) => history.cursor <= history.turns.length);

/** What every kind of game has in common. */
const gameSchema = z.object({
  id: z.string(),
  /** Rises with every change, so that a button can tell that it is out of date. */
  revision: amount,
  /** The action that led to this revision, so that a second tap on its button is recognised. */
  lastAction: z.string().optional(),
  deal: z.string().regex(/^\d+$/),
  history: historySchema,
  /** Every move ever made, undone ones included. */
  spent: amount,
  assisted: z.boolean(),
  /** The moves that the latest hint named, in the engine's notation. */
  hinted: z.string().optional(),
  /** The indexes of the turns that were hinted or played out. They do not count towards accuracy. */
  helped: z.array(amount).readonly().optional(),
  /** A won game being played on from an earlier move. `history` keeps the win. */
  practice: historySchema.optional(),
  gaveUp: z.boolean(),
  /** Set once, as soon as foundation moves alone would win. */
  win: z.object({ at: z.number(), moves: amount, spent: amount, assisted: z.boolean() }).optional(),
  /** The revision in which it was first won, given up or stuck. */
  endedIn: amount.optional(),
  par: amount.optional(),
  /** The coach was too busy when it was dealt, and is asked again after each action. */
  awaitsPar: z.literal(true).optional(),
  /** Only for a deal that was chosen because it can be won. */
  difficulty: z.enum(DIFFICULTIES).optional(),
  /** The coach's, told to the player or not. A par without one is format 1's, set by the solver. */
  rating: z.enum(DIFFICULTIES).optional(),
  /** A known win, kept so that one hint follows on from the last. */
  plan: z.object({ from: z.string(), clicks: z.string() }).optional(),
  startedAt: z.number(),
  /** When it was last played. A hint alone is not play. */
  touchedAt: z.number(),
});
export type Game = Readonly<z.infer<typeof gameSchema>>;

/** The message that shows a game. It is deleted when another takes over. */
const boardMessageSchema = messageSchema.extend({
  audience: z.enum(['public', 'private']).optional(),
  postedAt: z.number().optional(),
});
export type BoardMessage = Readonly<z.infer<typeof boardMessageSchema>>;

/**
 * A game as any record holds it. The game itself is checked only when it is opened, so that a
 * damaged one costs nothing but itself, and the ones that are not in play cost no time.
 */
export const storedGameSchema = z.object({
  game: z.unknown(),
  message: boardMessageSchema.optional(),
});
export type StoredGame = Readonly<z.infer<typeof storedGameSchema>>;

const compiledGame = z.compile(gameSchema);

/** Undefined if it is damaged. */
export function openGame({ game }: StoredGame): Game | undefined {
  if (!compiledGame.validate(game)) return undefined;
  return isSound(game.history) && (!game.practice || isSound(game.practice)) ? game : undefined;
}

/** Throws on a game that could not be opened again. */
export function withGame<Stored extends StoredGame>(stored: Stored, game: Game): Stored {
  const next = { ...stored, game };
  if (!openGame(next)) throw new Error('A damaged game was about to be saved');
  return next;
}

const labelSchema = z.compile(gameSchema.pick({ id: true, revision: true, touchedAt: true }));

/** What can be told about a game without replaying it. */
export function labelOf({ game }: StoredGame): z.infer<typeof labelSchema> | undefined {
  return labelSchema.safeParse(game).data;
}

/** Whether a game has gone unplayed for longer than it is kept. */
export function isStale(stored: StoredGame, now: number, limit = KEEP.game): boolean {
  return now - (labelOf(stored)?.touchedAt ?? 0) > limit;
}

/** Anything of format 1 that holds a game. */
export const gameHolderSchema = z.looseObject({ game: z.unknown() });
const gameWithMessage = z.looseObject({ message: z.object({}).loose() });

/** From format 1 to 2: the id of a game's message moves out of the game, to stand beside it. */
export function withMessageApart(
  stored: z.infer<typeof gameHolderSchema>,
  known?: { audience: 'private' },
): object {
  const { data } = gameWithMessage.safeParse(stored.game);
  if (!data) return stored;
  const { message, ...game } = data;
  return { ...stored, game, message: { ...message, ...known } };
}
