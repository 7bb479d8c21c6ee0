import type { Transaction } from '../../store/transaction.ts';
import type { Context } from '../core/context.ts';
import type { Casual, Ending } from '../core/player.ts';
import type { Game } from '../core/stored-game.ts';
import { type FinishedGame, finishedRef, openFinished } from '../play/finished.ts';
import { endingOf, isOver } from '../play/game.ts';

/** The result that a game is measured against. */
export interface Rival {
  readonly target: Ending;
  /** Left out in the middle of a game. Null once they have asked to be forgotten. */
  readonly user?: string | null;
  /** How the player did against it, once their game is over. */
  readonly verdict?: 'better' | 'worse' | 'tie';
}

/** The rival's id is kept only with their own game, so that it goes when they are forgotten. */
export function rivalOf(
  context: Context,
  records: Transaction,
  { challenge, target: pinned }: Casual,
  game: Game,
): Rival | undefined {
  if (challenge === undefined) return undefined;
  if (pinned && game.spent > 0 && !isOver(game)) return { target: pinned };
  const finished = rivalsGame(context, records, challenge);
  const target = pinned ?? (finished && endingOf(finished.game));
  if (!target) return undefined;
  const verdict = isOver(game) ? compare(endingOf(game), target) : undefined;
  return { target, user: finished?.user ?? null, verdict };
}

/** A challenge of format 1 has no target of its own. It takes one while its rival's game is still kept. */
export function withTarget(context: Context, records: Transaction, casual: Casual): Casual {
  if (casual.challenge === undefined || casual.target) return casual;
  const finished = rivalsGame(context, records, casual.challenge);
  return finished
    ? { ...casual, target: endingOf(finished.game) }
    : { ...casual, challenge: undefined };
}

/** Undefined also if it cannot be read, since no board should fail for want of a rival. */
function rivalsGame(context: Context, records: Transaction, id: string): FinishedGame | undefined {
  return openFinished(records.getOr(finishedRef(context, id), undefined));
}

const MERIT = { won: 2, assisted: 1, 'gave-up': 0 };

/** Above zero if `own` is the better ending. */
export function leadOf(own: Ending, target: Ending): number {
  const byScore = own.how === 'gave-up' ? own.score - target.score : target.score - own.score;
  return MERIT[own.how] - MERIT[target.how] || byScore;
}

export function compare(own: Ending, target: Ending): Rival['verdict'] {
  const lead = leadOf(own, target);
  if (lead === 0) return 'tie';
  return lead > 0 ? 'better' : 'worse';
}
