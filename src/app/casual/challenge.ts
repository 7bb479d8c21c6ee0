import { cardsHome } from '../../engine/board.ts';
import type { Transaction } from '../../store/transaction.ts';
import { FORMATS } from '../records/formats.ts';
import type { Game } from '../records/game.ts';
import { finishedKey } from '../records/keys.ts';
import type { Casual, Ending } from '../records/player.ts';
import { ifReadable } from '../records/unreadable.ts';
import { type FinishedGame, finishedIn } from '../referee/finished.ts';
import { boardOf, isOver } from '../referee/game.ts';
import type { Caller } from '../services.ts';

/** The result that a game is measured against. */
export interface Rival {
  readonly target: Ending;
  /** Left out where it was not looked up. Null once they have asked to be forgotten. */
  readonly user?: string | null;
  /** How the player did against it, once their game is over. */
  readonly verdict?: 'better' | 'worse' | 'tie';
}

export function endingOf(game: Game): Ending {
  const { win } = game;
  if (!win) return { how: 'gave-up', score: cardsHome(boardOf(game).home) };
  return { how: win.assisted ? 'assisted' : 'won', score: win.moves };
}

/**
 * The rival's id is kept only with their own game, so that forgetting them needs no search. It is
 * looked up at the start and at the end, which spares every move between a call to the store.
 * Without `records`, it is not looked up at all.
 */
export function rivalOf(
  caller: Caller,
  records: Transaction | undefined,
  { challenge, target: pinned }: Casual,
  game: Game,
): Rival | undefined {
  if (challenge === undefined) return undefined;
  const isMidGame = game.spent > 0 && !isOver(game);
  if (pinned && isMidGame) return { target: pinned };
  const finished = records && rivalsGame(caller, records, challenge);
  const target = pinned ?? (finished && endingOf(finished.game));
  if (!target) return undefined;
  const verdict = isOver(game) ? compare(endingOf(game), target) : undefined;
  return { target, user: records && (finished?.user ?? null), verdict };
}

/** A challenge of format 1 has no target of its own, and would need its rival's game at each turn. */
export function withTarget(caller: Caller, records: Transaction, casual: Casual): Casual {
  if (casual.challenge === undefined || casual.target) return casual;
  const finished = rivalsGame(caller, records, casual.challenge);
  return finished
    ? { ...casual, target: endingOf(finished.game) }
    : { ...casual, challenge: undefined };
}

/** Undefined also if it cannot be read, since no board should fail for want of a rival. */
function rivalsGame(caller: Caller, records: Transaction, id: string): FinishedGame | undefined {
  const found = ifReadable(caller, records, FORMATS.finished, finishedKey(caller.place, id));
  return found && finishedIn(caller, records, id);
}

const MERIT = { won: 2, assisted: 1, 'gave-up': 0 };

function compare(own: Ending, target: Ending): Rival['verdict'] {
  const byScore = own.how === 'gave-up' ? own.score - target.score : target.score - own.score;
  const lead = MERIT[own.how] - MERIT[target.how] || byScore;
  if (lead === 0) return 'tie';
  return lead > 0 ? 'better' : 'worse';
}
