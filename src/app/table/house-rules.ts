import type { Game } from '../core/stored-game.ts';
import type { Objection, Question } from '../play/codes.ts';
import type { Movers } from '../play/finished.ts';
import { isComplete, isOver, stuckIn } from '../play/game.ts';
import type { HouseRules } from '../play/referee.ts';
import type { Action } from '../reading/actions.ts';
import { HOUR } from '../time.ts';
import type { SharedTable } from './record.ts';

const LONG_SILENCE_HOURS = 24;

interface Actor {
  readonly user: string;
  readonly isAdmin: boolean;
  readonly now: number;
}

/** These throw away other people's moves, finish their game for them, or overrule their stopping. */
export function needsAuthority({ verb }: Action): boolean {
  return ['restart', 'give-up', 'rewind', 'play-on', 'play-out'].includes(verb);
}

export function tableRules(table: SharedTable, game: Game, actor: Actor): HouseRules {
  return {
    automatic: true,
    allowsFullHelp: true,
    changedByAnother: table.lastActor !== actor.user,
    check: (action) => check(table, game, action, actor),
  };
}

function check(
  { movers, starter }: SharedTable,
  game: Game,
  action: Action,
  { user, isAdmin, now }: Actor,
): Objection | Question | undefined {
  const { verb } = action;
  const { cursor, turns } = game.history;
  if (verb === 'undo' && cursor > 0 && movers[cursor - 1] !== user)
    return { code: 'not-your-undo' };
  if (verb === 'redo' && cursor < turns.length && movers[cursor] !== user)
    return { code: 'not-your-redo' };
  const isSilent = now - game.touchedAt >= LONG_SILENCE_HOURS * HOUR;
  if (needsAuthority(action) && user !== starter && !isAdmin && !isSilent)
    return { code: 'needs-authority', hours: LONG_SILENCE_HOURS };
  return questionAbout(action, game, movers, user);
}

/** A player is asked before they change what the others have done, or how their win will count. */
function questionAbout(
  action: Action,
  game: Game,
  movers: Movers,
  user: string,
): Question | undefined {
  const { verb } = action;
  switch (verb) {
    case 'restart':
      return { question: 'restart-table', verb };
    case 'give-up':
      return { question: 'end-table', verb };
    case 'hint':
      return game.assisted ? undefined : { question: 'hint-table', verb };
    case 'review': {
      const isStuck = !isOver(game) && stuckIn(game.history) !== undefined;
      return isStuck && !game.assisted ? { question: 'assist-table', verb } : undefined;
    }
    case 'rewind': {
      // Without `at`, the solver has yet to say how far back it goes. A won game only starts practice.
      const { at } = action;
      const atRisk = isComplete(game) ? [] : movers.slice(at, game.history.cursor);
      return atRisk.some((mover) => mover !== user)
        ? { question: 'rewind-table', verb, at }
        : undefined;
    }
    default:
      return undefined;
  }
}
