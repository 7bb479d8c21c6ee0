import type { Settings } from '../core/player.ts';
import type { Game } from '../core/stored-game.ts';
import type { Objection, Question } from '../play/codes.ts';
import type { HouseRules } from '../play/referee.ts';
import type { Action } from '../reading/actions.ts';
import type { Day } from './days/record.ts';
import type { Terms } from './record.ts';

export function termsOf({ closesAt, serial, hints }: Day): Terms {
  return { closesAt, serial, hints };
}

/** `open` is the game's day, if that has not closed. Once it has, the game is like any other. */
export function dailyRules(game: Game, settings: Settings, open: Terms | undefined): HouseRules {
  const automatic = settings.automatic === 'on';
  if (!open) return { automatic, allowsFullHelp: true };
  return { automatic, visibleOnly: true, check: (action) => check(game, action, open) };
}

function check(game: Game, { verb }: Action, day: Terms): Objection | Question | undefined {
  if (verb === 'review')
    return game.gaveUp || game.win ? undefined : { code: 'review-waits', until: day.closesAt };
  if (game.gaveUp) return { code: 'attempt-over', until: day.closesAt };
  if ((verb === 'hint' || verb === 'rewind') && day.hints === false)
    return { code: 'hints-off', until: day.closesAt };
  if ((verb === 'hint' || verb === 'rewind') && !game.assisted)
    return { question: 'first-hint', verb };
  return verb === 'give-up' && !game.win ? { question: 'give-up-daily', verb } : undefined;
}
