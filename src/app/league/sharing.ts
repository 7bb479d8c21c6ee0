import { deal } from '../../engine/deal.ts';
import { begin, play } from '../../engine/history.ts';
import { readLine } from '../../engine/notation.ts';
import type { Clicks } from '../../solver/contract.ts';
import { announce } from '../chat/announce.ts';
import type { Call, Handled } from '../chat/call.ts';
import { object } from '../chat/play.ts';
import type { Place } from '../contract/app.ts';
import { readChannel } from '../daily/channel.ts';
import { resultOn } from '../daily/results.ts';
import { readPlayer } from '../players/player.ts';
import { button } from '../reading/controls.ts';
import { dailies } from '../records/formats.ts';
import { dailyKey } from '../records/keys.ts';
import { replayOf } from '../referee/snapshot.ts';
import { replayView } from '../views/replay.ts';
import { inMoves } from '../words/english/board.ts';
import { count, dateLabel, duration, refuse } from './old-words.ts';

/** Tells the channel how it went, without a card or a move. */
export async function shareResult(call: Call, place: Place, date: string): Handled {
  const result = resultOn(await dailies(call).get(dailyKey(place, call.user)), date);
  if (!result) return object(call, { code: 'no-daily-game' });
  const { moves, par, assisted, ms, home } = result;
  const deed =
    result.status === 'won'
      ? ` won the daily of ${dateLabel(date)} ${inMoves(moves, par, assisted)}. Time: ${duration(ms)}.`
      : ` got ${count(home, 'card')} home in the daily of ${dateLabel(date)}.`;
  const view = {
    lines: [[{ user: call.user }, deed]],
    controls: [[button('Play', 'today', place.channel)]],
  };
  return announce(call, view, { what: `share:${date}`, channel: place.channel });
}

/** The button carries the deal's number, which exists in no message until its day has closed. */
export async function postSolution(call: Call, number: string): Handled {
  const dealt = deal(BigInt(number));
  const clicks = await solutionOf(call, number);
  if (!clicks) return refuse("I couldn't work that out just now. Please try again in a moment.");
  const history = clicks.reduce(
    (line, move) => play(line, move, true),
    begin(dealt, 'yukon', true),
  );
  const { deck } = (await readPlayer(call)).settings;
  return announce(
    call,
    replayView(call.words, replayOf(history), { title: 'Daily solution', deck }, [
      { bold: 'Solution' },
      ` to deal ${number}, in ${count(clicks.length, 'move')}.`,
    ]),
    { what: `solution:${number}` },
  );
}

/** The line that set par, for as long as the channel keeps it. */
async function solutionOf(call: Call, number: string): Promise<Clicks | undefined> {
  const day = (await readChannel(call, call.place)).days.find((kept) => kept.deal === number);
  if (day) return readLine(day.clicks);
  const answer = await call.solver.solve(deal(BigInt(number)), 'yukon');
  return answer.verdict === 'won' ? answer.clicks : undefined;
}
