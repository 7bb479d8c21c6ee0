import type { RulesName } from '../../engine/rules.ts';
import { type Call, type Handled, tell } from '../chat/call.ts';
import { dailiesInSpace } from '../daily/entrants.ts';
import { streaksOf } from '../daily/streak.ts';
import { readPlayer } from '../players/player.ts';
import { addTallies } from '../players/tally.ts';
import { NO_GAMES } from '../records/player.ts';
import { statsView } from '../views/stats.ts';

export async function showStats(call: Call, rules: RulesName): Handled {
  const player = await readPlayer(call);
  // Dailies are always Yukon.
  const records = rules === 'yukon' ? await dailiesInSpace(call, call.place, call.user) : [];
  const daily = rules === 'yukon' ? await streaksOf(call) : undefined;
  const tally = records
    .map((record) => record.tally)
    .reduce(addTallies, player.tallies[rules] ?? NO_GAMES);
  const accuracy = player.accuracy?.[rules] ?? [];
  return tell(call, statsView(call.words, { rules, tally, accuracy, daily }, player.settings));
}
