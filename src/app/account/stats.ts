import type { RulesName } from '../../engine/rules.ts';
import { type Call, type Handled, tell } from '../chat/call.ts';
import { dailyTallies, streaksOf } from '../daily/history.ts';
import { readPlayer } from '../players/player.ts';
import { addTallies } from '../players/tally.ts';
import { NO_GAMES } from '../records/player.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import { statsView } from '../views/stats.ts';

export async function showStats(call: Call, rules: RulesName): Handled {
  const player = await readPlayer(call);
  const streaks = await unlessUnreadable(call, streaksOf(call), undefined);
  // Yukon's are the stats that are shown unasked, so they have the daily whatever its rules.
  const daily = rules === 'yukon' || rules === streaks?.rules ? streaks : undefined;
  const tallies = await dailyTallies(call, rules);
  const tally = tallies.reduce(addTallies, player.tallies[rules] ?? NO_GAMES);
  const accuracy = player.accuracy?.[rules] ?? [];
  return tell(call, statsView(call.words, { rules, tally, accuracy, daily }, player.settings));
}
