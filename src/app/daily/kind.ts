import type { GameKind } from '../play/kind.ts';
import { stateOf } from '../play/outcome.ts';
import { dailyFrame } from './frame.ts';
import { dailyRules } from './house-rules.ts';
import { DAY_KIND, type DayOutcome, findDay, withStanding } from './slot.ts';

export interface DailyOutcome extends DayOutcome {
  /** False for a day of format 1, whose par the solver set. */
  readonly hasCoachPar: boolean;
}

export const dailyKind: GameKind<DailyOutcome> = {
  ...DAY_KIND,
  name: 'daily',
  countsAccuracy: true,
  addSlowFacts: withStanding,
  frame: dailyFrame,

  find(context, records, ref) {
    const slot = findDay(context, records, ref);
    if (!slot) return undefined;
    return {
      ...slot,
      houseRules: (game) => dailyRules(game, context.settings, slot.openTerms(game)),
      save: (before, game) => slot.save(before, game),
      describe: (game) => ({
        ...slot.describe(game),
        hasCoachPar: game.rating !== undefined,
        ...stateOf(game, 'spent'),
      }),
    };
  },
};
