import type { RulesName } from '../../engine/rules.ts';
import { type Call, tell } from '../core/call.ts';
import { unlessUnreadable } from '../core/services.ts';
import { addTallies, NO_GAMES } from '../core/tally.ts';
import { dailyTallies, streaksOf } from '../daily/index.ts';
import type { Handled } from '../play/reply.ts';
import { puzzlerRef } from '../puzzles/index.ts';
import { statsView } from './stats-view.ts';

export async function showStats(call: Call, rules: RulesName): Handled {
  const player = call.player();
  const streaks = await unlessUnreadable(call, streaksOf(call), undefined);
  // Yukon's are the stats that are shown unasked, so they have the daily whatever its rules.
  const daily = rules === 'yukon' || rules === streaks?.rules ? streaks : undefined;
  const tallies = await dailyTallies(call, rules);
  const tally = tallies.reduce(addTallies, player.tallies[rules] ?? NO_GAMES);
  const accuracy = player.accuracy?.[rules] ?? [];
  const puzzler = await call.records.getOr(puzzlerRef(call), undefined);
  const puzzles = rules === 'yukon' && puzzler?.played ? puzzler : undefined;
  const stats = { rules, tally, accuracy, daily, puzzles };
  return tell(call, statsView(call.words, stats, player.settings));
}
