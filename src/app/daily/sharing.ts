import { deal } from '../../engine/deal.ts';
import { begin, play } from '../../engine/history.ts';
import type { RulesName } from '../../engine/rules.ts';
import { type Call, tell } from '../core/call.ts';
import type { Context } from '../core/context.ts';
import { playerRef } from '../core/player.ts';
import { openGame } from '../core/stored-game.ts';
import { isComplete } from '../play/game.ts';
import { saveHelpedDeal } from '../play/helped-deals.ts';
import { replayView, showReplay } from '../play/replays.ts';
import { type Handled, refuse, refuseFor, type Reply } from '../play/reply.ts';
import { replayOf } from '../play/snapshot.ts';
import { button } from '../reading/controls.ts';
import { isExcluded, openDay, postWords } from './days/channel.ts';
import { solutionOf } from './days/deals.ts';
import { channels, NEW_CHANNEL } from './days/record.ts';
import { formatOf } from './formats/format.ts';
import { dailiesOf } from './record.ts';
import { gameOn, resultOn } from './results.ts';

/** Tells the channel how it went, without a card or a move. Play after the close is no part of it. */
export async function shareResult(context: Context, channel: string, date: string): Promise<Reply> {
  const { user, records } = context;
  const place = { ...context.place, channel };
  const record = await records.get(dailiesOf(place, user));
  const result = resultOn(record, date);
  if (!result) return refuseFor(context, { code: 'no-daily-game' });
  const stored = await records.getOr(channels.at(place), NEW_CHANNEL);
  if (result.struck) return refuse(context.words.daily.struck);
  if (isExcluded(stored, user)) return refuse(context.words.league.leaderboard.absence.excluded);
  const words = postWords(context.space, stored, context.words);
  const { league, tag } = words;
  const post = {
    language: tag,
    lines: formatOf(result).shared(words, user, result),
  };
  const parent = stored.days.find((day) => day.date === date)?.post;
  return {
    post: { ...post, controls: [[button(league.buttons.play, 'today', channel)]] },
    // The day's post heads the thread, and has the Play button.
    inThread: parent && { thread: { parent, title: words.daily.title(date) }, post },
    what: `share:${date}`,
    channel,
  };
}

export async function replayDaily(
  call: Call,
  channel: string,
  date: string,
  agreed = false,
): Handled {
  const { words, user, records } = call;
  const place = { ...call.place, channel };
  const league = await records.get(channels.at(place));
  const open = openDay(league, call.now());
  if (open?.date === date) return refuse(words.daily.replayWaits(open.closesAt));
  const record = await records.get(dailiesOf(place, user));
  const stored = gameOn(record, date);
  const game = stored && openGame(stored);
  if (!game || !isComplete(game)) return refuseFor(call, { code: 'no-daily-game' });
  const result = resultOn(record, date);
  const isRanked = result?.status === 'won' && !result.struck && !isExcluded(league, user);
  const heading = (isRanked ? words.daily.replay : words.daily.unrankedReplay)(user, date);
  const caption = { title: words.daily.title(date), deck: call.settings.deck };
  const view = replayView(words, replayOf(game.history, game.win?.spent), caption, heading);
  return showReplay(
    call,
    { view, owner: user, order: [channel, 'daily', date], confirms: true },
    agreed,
  );
}

/** The button carries the deal's number, which exists in no message until its day has closed. */
export async function showSolution(call: Call, number: string, rules: RulesName): Handled {
  const { words } = call;
  const { solution } = words.league;
  const clicks = await solutionOf(call, number, rules);
  if (!clicks) return refuse(solution.notNow);
  await call.records.transact([playerRef(call)], (records) => {
    saveHelpedDeal(call, records, rules, number);
  });
  const history = clicks.reduce(
    (line, move) => play(line, move, true),
    begin(deal(BigInt(number)), rules, true),
  );
  const caption = { title: solution.title, deck: call.settings.deck };
  return tell(call, replayView(words, replayOf(history), caption, solution.heading(clicks.length)));
}
