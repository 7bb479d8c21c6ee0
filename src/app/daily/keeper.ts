import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import { playerIn } from '../players/player.ts';
import type { Channel } from '../records/channel.ts';
import type { DailyGame, DailyRecord, Result, Standing, Terms } from '../records/daily.ts';
import { FORMATS } from '../records/formats.ts';
import { type Game, openGame } from '../records/game.ts';
import { channelKey, dailyKey, playerKey } from '../records/keys.ts';
import type { Settings } from '../records/player.ts';
import { ifReadable } from '../records/unreadable.ts';
import type { GameEvent } from '../referee/codes.ts';
import { changedGame, eventsOf, type Keeper } from '../referee/keeper.ts';
import { type BasicOutcome, stateOf } from '../referee/outcome.ts';
import type { Caller } from '../services.ts';
import { isExcluded, openDay, withoutFuture } from './channel.ts';
import { copyResult } from './entries.ts';
import { dailyRules, termsOf } from './house-rules.ts';
import { pointsOf } from './points.ts';
import { gameOn, resultOn, withPlay } from './results.ts';
import { bookRefresh } from './visits.ts';

export interface DailyOutcome extends BasicOutcome {
  readonly kind: 'daily';
  readonly user: string;
  readonly channel: string;
  readonly date: string;
  /** The deal's number stays secret for as long as its day is open. */
  readonly day: { readonly closesAt: number } | { readonly deal: string };
  /** False for a day of format 1, whose par the solver set. */
  readonly hasCoachPar: boolean;
  /** Absent if this game is not ranked. */
  readonly result?: Result;
  /** Set once a result on the standings has ended, for as long as its day is open. */
  readonly points?: number;
  /** Goes with `points`. A keeper gives it as last counted, and `withStanding` as it is now. */
  readonly standing?: Standing;
  /** Set if today's win has just added to it. */
  readonly streak?: number;
  /** The dates before this one whose games are still kept. */
  readonly earlierDates: readonly string[];
}

interface Current {
  readonly record: DailyRecord;
  readonly stored: DailyGame;
  readonly game: Game;
  /** The game's day, if that has not closed. */
  readonly open?: Terms;
  /** Absent if its record is lost or cannot be read. */
  readonly channel?: Channel;
}

/** The terms of a day that is known to have closed. */
const CLOSED: Terms = { closesAt: 0, serial: 0 };

export function dailyKeys(caller: Caller, place: Place): string[] {
  return [dailyKey(place, caller.user), channelKey(place), playerKey(caller)];
}

export function dailyKeeper(caller: Caller, place: Place, date: string): Keeper<DailyOutcome> {
  const key = dailyKey(place, caller.user);
  return {
    keys: dailyKeys(caller, place),
    play(records, decide) {
      const record = records.get(FORMATS.daily, key);
      const kept = gameOn(record, date);
      if (!record || !kept) return { code: 'no-daily-game' };
      const old = openGame(kept);
      if (!old) return { code: 'damaged-daily-game' };
      const before = { record, game: old, ...dayOf(caller, records, place, kept, old) };
      const { settings } = playerIn(caller, records);

      const ruling = decide(old, dailyRules(old, settings, before.open));
      const game = changedGame(ruling);
      const after = game ? savePlay(caller, records, place, before, game) : before;
      const outcome = outcomeOf(caller, place, after, settings, eventsOf(ruling));
      return { game: after.game, ruling, outcome };
    },
  };
}

/** An admin can move a close, so the channel decides. Without it, the game's own copy serves. */
function dayOf(
  caller: Caller,
  records: Transaction,
  place: Place,
  kept: DailyGame,
  { deal }: Game,
): Pick<Current, 'stored' | 'open' | 'channel'> {
  const now = caller.now();
  const found = ifReadable(caller, records, FORMATS.channel, channelKey(place))?.record;
  const channel = found && withoutFuture(found, now);
  const day = channel && openDay(channel, now);
  const latest = day?.date === kept.date && day.deal === deal ? termsOf(day) : CLOSED;
  const terms = channel ? { ...kept.terms, ...latest } : kept.terms;
  const open = terms && now < terms.closesAt ? terms : undefined;
  return { stored: { ...kept, terms }, open, channel };
}

/** A result that ends is saved as one with its copy and the post's edit, so no crash can part them. */
function savePlay(
  caller: Caller,
  records: Transaction,
  place: Place,
  before: Current,
  game: Game,
): Current {
  const record = withPlay(before.record, before.stored, [before.game, game], before.open);
  records.save(FORMATS.daily, dailyKey(place, caller.user), record);
  const result = resultOn(record, game.id);
  if (result && result.status !== resultOn(before.record, game.id)?.status) {
    copyResult(caller, records, place, { user: caller.user, result });
    if (before.channel?.days[0]?.post) bookRefresh(caller, records, place);
  }
  return { ...before, record, game };
}

function outcomeOf(
  { user }: Caller,
  place: Place,
  { record, stored, game, open, channel }: Current,
  settings: Settings,
  events: readonly GameEvent[],
): DailyOutcome {
  const { date } = stored;
  const result = resultOn(record, date);
  const hasEnded = result !== undefined && result.status !== 'playing';
  const counts = hasEnded && open && channel && !result.struck && !isExcluded(channel, user);
  return {
    kind: 'daily',
    events,
    settings,
    audience: 'private',
    message: stored.message,
    user,
    channel: place.channel,
    date,
    day: open ? { closesAt: open.closesAt } : { deal: game.deal },
    hasCoachPar: game.rating !== undefined,
    result,
    points: counts ? pointsOf(result) : undefined,
    standing: counts ? stored.standing : undefined,
    hintsOff: open?.hints === false,
    streak: open?.serial === record.streak.serial ? record.streak.length : undefined,
    earlierDates: record.games.map((each) => each.date).filter((each) => each < date),
    ...stateOf(game, 'spent'),
  };
}
