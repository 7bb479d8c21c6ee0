import { deal } from '../../engine/deal.ts';
import { begin, play } from '../../engine/history.ts';
import { readLine } from '../../engine/notation.ts';
import type { Clicks } from '../../solver/contract.ts';
import { announce, type Call, type Handled, refuse } from '../call.ts';
import type { Place } from '../contract/app.ts';
import { button } from '../controls.ts';
import { isComplete } from '../play/game.ts';
import { replayView } from '../play/replay.ts';
import { describeWin } from '../play/summary.ts';
import { readPlayer } from '../players/player.ts';
import { count, duration } from '../old-words.ts';
import { attemptKey, attempts, gameOn, resultOn } from './attempt.ts';
import { dateLabel } from './calendar.ts';
import { readChannel } from './channel.ts';
import { dailyTitle } from './post-view.ts';
import { NO_DAILY_GAME, openDayOn } from './seat.ts';

/** Tells the channel how it went, without a card or a move. */
export async function shareResult(call: Call, place: Place, date: string): Handled {
  const result = resultOn(await attempts(call).get(attemptKey(place, call.user)), date);
  if (!result) return NO_DAILY_GAME;
  const { moves, par, assisted, ms, home } = result;
  const deed =
    result.status === 'won'
      ? ` won the daily of ${dateLabel(date)} ${describeWin(moves, par, assisted)}. Time: ${duration(ms)}.`
      : ` got ${count(home, 'card')} home in the daily of ${dateLabel(date)}.`;
  const view = {
    lines: [[{ user: call.user }, deed]],
    controls: [[button('Play', 'today', place.channel)]],
  };
  return announce(call, view, place.channel);
}

export async function postDailyReplay(call: Call, place: Place, date: string): Handled {
  const open = await openDayOn(call, place, date);
  if (open) {
    return refuse(
      'A replay would spoil the deal, so it waits until the day closes: ',
      { time: open.closesAt },
      '.',
    );
  }
  const game = gameOn(await attempts(call).get(attemptKey(place, call.user)), date);
  if (!game || !isComplete(game)) return NO_DAILY_GAME;
  const { deck } = (await readPlayer(call)).settings;
  const view = replayView(game.history, { title: dailyTitle(date), deck, banner: 'Solved!' }, [
    { bold: 'Replay: ' },
    { user: call.user },
    `'s win in the daily of ${dateLabel(date)}.`,
  ]);
  return announce(call, view, place.channel);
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
    replayView(history, { title: 'Daily solution', deck, banner: 'Solved!' }, [
      { bold: 'Solution' },
      ` to deal ${number}, in ${count(clicks.length, 'move')}.`,
    ]),
  );
}

/** The line that set par, for as long as the channel keeps it. */
async function solutionOf(call: Call, number: string): Promise<Clicks | undefined> {
  const day = (await readChannel(call, call.place)).days.find((kept) => kept.deal === number);
  if (day) return readLine(day.clicks);
  const answer = await call.solver.solve(deal(BigInt(number)), 'yukon');
  return answer.verdict === 'won' ? answer.clicks : undefined;
}
