import type { RulesName } from '../../engine/rules.ts';
import { type Call, tell } from '../core/call.ts';
import { unlessUnreadable } from '../core/services.ts';
import { addTallies, NO_GAMES } from '../core/tally.ts';
import { dailyTallies, streaksOf } from '../daily/index.ts';
import type { Handled } from '../play/reply.ts';
import { statsView } from './stats-view.ts';

export async function showStats(call: Call, rules: RulesName): Handled {
  const player = call.player();
  const streaks = await unlessUnreadable(call, streaksOf(call), undefined);
  // Yukon's are the stats that are shown unasked, so they have the daily whatever its rules.
  const daily = rules === 'yukon' || rules === streaks?.rules ? streaks : undefined;
  const tallies = await dailyTallies(call, rules);
  const tally = tallies.reduce(addTallies, player.tallies[rules] ?? NO_GAMES);
  const accuracy = player.accuracy?.[rules] ?? [];
  return tell(call, statsView(call.words, { rules, tally, accuracy, daily }, player.settings));
}
