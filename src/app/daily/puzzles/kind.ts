import type { Game } from '../../core/stored-game.ts';
import type { GameKind } from '../../play/kind.ts';
import type { HouseRules } from '../../play/referee.ts';
import {
  afterTurn,
  attemptRules,
  attemptState,
  type AttemptState,
  tryState,
  type TryState,
} from '../../puzzles/index.ts';
import type { Progress, Terms } from '../record.ts';
import { DAY_KIND, type DayOutcome, findDay, withStanding } from '../slot.ts';
import { puzzlesFrame } from './frame.ts';

/** It holds no solution and no later puzzle. */
export interface PuzzlesOutcome extends DayOutcome, TryState, Pick<Progress, 'ended'> {
  readonly attempt: AttemptState;
}

export const dailyPuzzlesKind: GameKind<PuzzlesOutcome> = {
  ...DAY_KIND,
  name: 'daily-puzzles',
  addSlowFacts: withStanding,
  frame: puzzlesFrame,

  find(context, records, ref) {
    const slot = findDay(context, records, ref);
    const progress = slot?.stored.puzzles;
    if (!slot || !progress) return undefined;
    const { attempt, ended } = progress;
    const over = attempt.ending === 'solved' ? 'won' : 'gave-up';
    return {
      ...slot,
      houseRules: (game) => rulesOf(game, progress, slot.openTerms(game)),
      save(before, played) {
        if (played === before) return;
        const { attempt: next, game } = afterTurn(attempt, played);
        const solvedOn = next.ending === 'solved' ? next.try : 0;
        const puzzles = {
          ...progress,
          attempt: next,
          ended: next.ending ? [...ended, solvedOn] : ended,
        };
        slot.save(before, game, { puzzles });
      },
      describe: (game) => ({
        ...slot.describe(game),
        settings: { ...context.settings, automatic: 'on' },
        ended,
        attempt: attemptState(game, attempt),
        ...tryState(game, attempt.puzzle, attempt.ending ? over : 'playing'),
      }),
    };
  },
};

function rulesOf(game: Game, { attempt }: Progress, open: Terms | undefined): HouseRules {
  return {
    ...attemptRules(game, attempt),
    check({ verb }) {
      if (attempt.ending) return { code: 'daily-puzzle-over' };
      const isOff = verb === 'hint' && open?.hints === false;
      return isOff ? { code: 'hints-off', until: open.closesAt } : undefined;
    },
  };
}
