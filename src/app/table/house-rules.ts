import type { Game } from '../core/stored-game.ts';
import type { Objection, Question } from '../play/codes.ts';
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
    unranked: true,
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
  if (verb === 'restart') return { question: 'restart-table', verb };
  return verb === 'give-up' ? { question: 'end-table', verb } : undefined;
}
