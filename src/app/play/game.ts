import { finishingMoves } from '../../engine/automatic.ts';
import { type Board, cardsHome, isWon } from '../../engine/board.ts';
import { deal } from '../../engine/deal.ts';
import { begin, type History, present } from '../../engine/history.ts';
import { visible } from '../../engine/position.ts';
import { RULES, type RulesName } from '../../engine/rules.ts';
import { stuck, type Stuck } from '../../engine/stuck.ts';
import type { Clicks, Difficulty } from '../../solver/contract.ts';
import { planOf } from '../../solver/plan.ts';
import type { Ending } from '../core/player.ts';
import type { Game } from '../core/stored-game.ts';

export interface Deal {
  readonly number: bigint;
  readonly rules: RulesName;
  /** A way to win it, if one is known. */
  readonly clicks?: Clicks;
  /** Shown from the start. Set only if the deal was picked as winnable. */
  readonly difficulty?: Difficulty;
  /** The coach's rating, for the stats. Set for any deal whose `clicks` are the coach's line. */
  readonly rating?: Difficulty;
  /** By default, the length of `clicks`. */
  readonly par?: number;
  /** The coach was too busy to rate it. */
  readonly awaitsPar?: boolean;
}

export function newGame(
  { number, rules, clicks, difficulty, rating, par = clicks?.length, awaitsPar }: Deal,
  start: { id: string; automatic: boolean; now: number; revision?: number },
): Game {
  const dealt = deal(number);
  return {
    id: start.id,
    revision: start.revision ?? 0,
    deal: String(number),
    history: begin(dealt, rules, start.automatic),
    spent: 0,
    assisted: false,
    gaveUp: false,
    par,
    awaitsPar: awaitsPar && par === undefined ? true : undefined,
    difficulty,
    rating,
    plan: clicks && planOf(dealt, clicks),
    startedAt: start.now,
    touchedAt: start.now,
  };
}

export type GameChanges = Partial<
  Pick<Game, 'history' | 'assisted' | 'hinted' | 'gaveUp' | 'plan' | 'practice' | 'lastAction'>
>;

/** The game that actions apply to. During practice, that is the practice as a game of its own. */
export function activeGame(game: Game): Game {
  const { practice } = game;
  // Practice counts as assisted already, so that a hint neither asks nor marks anything.
  return practice
    ? { ...game, history: practice, win: undefined, helped: [], assisted: true }
    : game;
}

/** The one way in which play changes a game. `changes` are to `activeGame(game)`. */
export function changeGame(game: Game, changes: GameChanges, now: number): Game {
  const practice = game.practice ? (changes.history ?? game.practice) : changes.practice;
  if (practice) return changePractice(game, practice, changes, now);
  const next = { ...game, ...changes, helped: helpedAfter(game, changes) };
  const { position, moveCount } = present(next.history);
  const spent = game.spent + Math.max(0, moveCount - present(game.history).moveCount);
  const win =
    game.win ??
    (finishingMoves(position) && { at: now, moves: moveCount, spent, assisted: next.assisted });
  const isPlay = changes.history !== undefined || changes.gaveUp !== undefined;
  const touchedAt = isPlay ? now : game.touchedAt;
  const revision = game.revision + 1;
  const ends = (): boolean =>
    (!game.win && win !== undefined) ||
    changes.gaveUp === true ||
    (spent > game.spent && stuckIn(next.history) !== undefined);
  const endedIn = game.endedIn ?? (ends() ? revision : undefined);
  return { ...next, spent, win, revision, endedIn, touchedAt };
}

/** Leaves alone all that a result is made of. Winning the practice or giving it up ends it. */
function changePractice(game: Game, practice: History, changes: GameChanges, now: number): Game {
  const { plan = game.plan, gaveUp, lastAction } = changes;
  const ends = gaveUp === true || isWon(present(practice).position.home);
  const revision = game.revision + 1;
  return {
    ...game,
    practice: ends ? undefined : practice,
    plan,
    lastAction,
    revision,
    touchedAt: now,
  };
}

/** A new turn was helped if the coach played it, or if the latest hint named its move. */
function helpedAfter(game: Game, { history, assisted, lastAction }: GameChanges): Game['helped'] {
  // An empty list tells this game from an older one, whose hints were not recorded.
  const known = game.helped ?? (assisted && !game.assisted ? [] : undefined);
  if (!history || history.turns === game.history.turns) return known;
  const from = game.history.cursor;
  const hinted = game.hinted?.split(' ') ?? [];
  const added = history.turns.slice(from).flatMap((turn, offset) => {
    const [move = ''] = turn.split(' ');
    return lastAction === 'play-out' || hinted.includes(move) ? [from + offset] : [];
  });
  const kept = known?.filter((index) => index < from);
  return added.length > 0 ? [...(kept ?? []), ...added] : kept;
}

// Cached, because `changeGame` and `stateOf` both ask for each move, and the search can be slow.
const searched = new WeakMap<History, Stuck | undefined>();

export function stuckIn(history: History): Stuck | undefined {
  if (!searched.has(history))
    searched.set(history, stuck(visible(present(history).position), RULES[history.rules]));
  return searched.get(history);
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

export function endingOf(game: Game): Ending {
  const { win } = game;
  if (!win) return { how: 'gave-up', score: cardsHome(boardOf(game).home) };
  return { how: win.assisted ? 'assisted' : 'won', score: win.moves };
}
