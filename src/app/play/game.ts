import { z } from 'zod';
import { finishingMoves } from '../../engine/automatic.ts';
import { type Board, isWon } from '../../engine/board.ts';
import { deal } from '../../engine/deal.ts';
import { begin, type History, present } from '../../engine/history.ts';
import { visible } from '../../engine/position.ts';
import { RULES_NAMES, type RulesName } from '../../engine/rules.ts';
import { type Clicks, DIFFICULTIES, type Difficulty } from '../../solver/contract.ts';
import { planOf } from './plan.ts';

export const amount = z.int().nonnegative();

export const messageSchema = z.object({ channel: z.string(), id: z.string() });

const historySchema: z.ZodType<History> = z
  .object({
    rules: z.enum(RULES_NAMES),
    dealt: z.string(),
    opening: z.string(),
    turns: z.array(z.string()),
    cursor: amount,
  })
  .refine((history) => history.cursor <= history.turns.length);

/** What casual, daily and table games have in common. */
export const gameSchema = z.object({
  id: z.string(),
  /** Rises with every change, so that a button can tell that it is out of date. */
  revision: amount,
  deal: z.string().regex(/^\d+$/),
  history: historySchema,
  /** Every move ever made, undone ones included. */
  spent: amount,
  assisted: z.boolean(),
  gaveUp: z.boolean(),
  /** Set once, as soon as foundation moves alone would win. */
  win: z.object({ at: z.number(), moves: amount, spent: amount, assisted: z.boolean() }).optional(),
  par: amount.optional(),
  /** Only for a deal that was chosen because it can be won. */
  difficulty: z.enum(DIFFICULTIES).optional(),
  /** A known win, kept so that one hint follows on from the last. */
  plan: z.object({ from: z.string(), clicks: z.string() }).optional(),
  /** The board that is in use, to collapse when another takes over. */
  message: messageSchema.optional(),
  startedAt: z.number(),
  /** When it was last played. A hint alone is not play. */
  touchedAt: z.number(),
});
export type Game = Readonly<z.infer<typeof gameSchema>>;

export interface Deal {
  readonly number: bigint;
  readonly rules: RulesName;
  /** A way to win it, if one is known. */
  readonly clicks?: Clicks;
  readonly difficulty?: Difficulty;
  /** By default, the length of `clicks`. */
  readonly par?: number;
}

export function newGame(
  { number, rules, clicks, difficulty, par = clicks?.length }: Deal,
  start: { id: string; automatic: boolean; now: number; after?: Game },
): Game {
  const dealt = deal(number);
  return {
    id: start.id,
    revision: start.after ? start.after.revision + 1 : 0,
    deal: String(number),
    history: begin(dealt, rules, start.automatic),
    spent: 0,
    assisted: false,
    gaveUp: false,
    par,
    difficulty,
    plan: clicks && planOf(dealt, clicks),
    startedAt: start.now,
    touchedAt: start.now,
  };
}

export type Revision = Partial<Pick<Game, 'history' | 'assisted' | 'gaveUp' | 'plan'>>;

/** The one way in which play changes a game. */
export function revise(game: Game, changes: Revision, now: number): Game {
  const next = { ...game, ...changes };
  const { position, moveCount } = present(next.history);
  const spent = game.spent + Math.max(0, moveCount - present(game.history).moveCount);
  const win =
    game.win ??
    (finishingMoves(position) && { at: now, moves: moveCount, spent, assisted: next.assisted });
  const touchedAt = changes.history || changes.gaveUp ? now : game.touchedAt;
  return { ...next, spent, win, revision: game.revision + 1, touchedAt };
}

export function boardOf(game: Game): Board {
  return visible(present(game.history).position);
}

/** All 52 cards are home. With automatic moves off, `win` is set some clicks sooner. */
export function isComplete(game: Game): boolean {
  return isWon(present(game.history).position.home);
}

export function isOver(game: Game): boolean {
  return game.gaveUp || isComplete(game);
}
