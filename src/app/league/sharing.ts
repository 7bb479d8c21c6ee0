import { deal } from '../../engine/deal.ts';
import { begin, play } from '../../engine/history.ts';
import type { RulesName } from '../../engine/rules.ts';
import { announce } from '../chat/announce.ts';
import { type Call, decline, type Handled, tell } from '../chat/call.ts';
import { transactAndSpeak } from '../chat/language.ts';
import { object } from '../chat/play.ts';
import type { Place } from '../contract/app.ts';
import { solutionOf } from '../daily/deals.ts';
import { gameOn, resultOn } from '../daily/results.ts';
import { stripOf } from '../daily/strip.ts';
import { readPlayer } from '../players/player.ts';
import { button } from '../reading/controls.ts';
import type { Result } from '../records/daily.ts';
import { FORMATS } from '../records/formats.ts';
import { type Game, openGame } from '../records/game.ts';
import { dailyKey } from '../records/keys.ts';
import { replayOf } from '../referee/snapshot.ts';
import { replayView } from '../views/replay.ts';
import { postWordsIn, postWordsKeys } from './post-words.ts';
import { ASSISTED_SIGN } from './ranking-lines.ts';

const SQUARES: Partial<Record<string, string>> = { t: '🟨', h: '🟩', '-': '⬜' };
const WON_SIGN = '🏆';
const LOST_SIGN = '🏳️';

/** Tells the channel how it went, without a card or a move. Play after the close is no part of it. */
export async function shareResult(call: Call, place: Place, date: string): Handled {
  const { user } = call;
  const key = dailyKey(place, user);
  const { record, words } = await transactAndSpeak(
    call,
    [key, ...postWordsKeys(place)],
    (records) => ({
      record: records.get(FORMATS.daily, key),
      words: postWordsIn(call, records, place),
    }),
  );
  const result = resultOn(record, date);
  if (!result) return object(call, { code: 'no-daily-game' });
  const stored = gameOn(record, date);
  const { league, tag } = words ?? call.words;
  const view = {
    language: tag,
    lines: [
      result.status === 'won'
        ? league.share.won(user, date, result)
        : league.share.notWon(user, date, result.home),
      [emojiStrip(result, stored && openGame(stored))],
    ],
    controls: [[button(league.buttons.play, 'today', place.channel)]],
  };
  return announce(call, view, { what: `share:${date}`, channel: place.channel });
}

/** The button carries the deal's number, which exists in no message until its day has closed. */
export async function showSolution(call: Call, number: string, rules: RulesName): Handled {
  const { words } = call;
  const { solution } = words.league;
  const clicks = await solutionOf(call, number, rules);
  if (!clicks) return decline(solution.notNow);
  const history = clicks.reduce(
    (line, move) => play(line, move, true),
    begin(deal(BigInt(number)), rules, true),
  );
  const caption = { title: solution.title, deck: (await readPlayer(call)).settings.deck };
  return tell(call, replayView(words, replayOf(history), caption, solution.heading(clicks.length)));
}

function emojiStrip({ status, assisted, strip }: Result, game: Game | undefined): string {
  // A win from format 1 has no strip, but its game cannot have changed since.
  const letters = strip ?? (status === 'won' && game ? stripOf(game.history) : '');
  const squares = Array.from(letters, (letter) => SQUARES[letter] ?? '').join('');
  if (status !== 'won') return squares + LOST_SIGN;
  return squares + (assisted ? ASSISTED_SIGN : WON_SIGN);
}
