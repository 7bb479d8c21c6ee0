import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import type { Context } from '../core/context.ts';
import type { Game } from '../core/stored-game.ts';
import type { GameKind, GameSlot } from '../play/kind.ts';
import { type Outcome, stateOf } from '../play/outcome.ts';
import type { GameRef } from '../reading/actions.ts';
import { isExcluded, openDay, refreshSoon } from './days/channel.ts';
import { channels } from './days/record.ts';
import { dailyFrame } from './frame.ts';
import { dailyRules, termsOf } from './house-rules.ts';
import { dailies, dailiesOf, type Terms } from './record.ts';
import { pointsOf, type Result } from './result.ts';
import { gameOn, resultOn, withDailyGame, withPlay } from './results.ts';
import { copyResult } from './standings/entries.ts';
import { type DayStanding, standingOf } from './standings/own-standing.ts';
import { dailyRef } from './start.ts';

export interface DailyOutcome extends Outcome {
  readonly user: string;
  readonly channel: string;
  readonly date: string;
  /** The deal's number stays secret for as long as its day is open. */
  readonly day: { readonly closesAt: number } | { readonly deal: string };
  /** False for a day of format 1, whose par the solver set. */
  readonly hasCoachPar: boolean;
  readonly hintsOff: boolean;
  /** Absent if this game is not ranked. */
  readonly result?: Result;
  /** These two are set once a result on the standings has ended, for as long as its day is open. */
  readonly points?: number;
  readonly standing?: DayStanding;
  /** Set if today's win has just added to it. */
  readonly streak?: number;
  /** The dates before this one whose games are still kept. */
  readonly earlierDates: readonly string[];
}

export const dailyKind: GameKind<DailyOutcome> = {
  name: 'daily',
  storedIn: dailies,
  objections: { missing: { code: 'no-daily-game' }, damaged: { code: 'damaged-daily-game' } },
  countsAccuracy: true,
  frame: dailyFrame,
  find: findDaily,

  recordsFor: (context, ref) => [
    dailiesOf(placeFor(context, ref), context.user),
    channels.at(placeFor(context, ref)),
  ],

  /** Adds the player's place. The game is saved by now, so a failure is only logged. */
  async complete(context, outcome) {
    const { result, points, status, ref } = outcome;
    if (!result || points === undefined || status === 'playing') return outcome;
    try {
      return { ...outcome, standing: await standingOf(context, placeFor(context, ref), result) };
    } catch (err) {
      context.log.warn({ err }, 'Could not read the standings');
      return outcome;
    }
  },
};

function placeFor({ place }: Context, { channel = place.channel }: GameRef): Place {
  return { ...place, channel };
}

function findDaily(
  context: Context,
  records: Transaction,
  ref: GameRef,
): GameSlot<DailyOutcome> | undefined {
  const { user, settings } = context;
  const { date = '' } = ref;
  const place = placeFor(context, ref);
  const own = dailiesOf(place, user);
  const record = records.get(own);
  const stored = gameOn(record, date);
  if (!record || !stored) return undefined;
  const now = context.now();
  const channel = records.getOr({ ...channels.at(place), fallback: undefined }, undefined);

  /** The game's day, if that is open. An admin can move a close, so the channel decides if it can. */
  function openTerms({ deal }: Game): Terms | undefined {
    if (!channel) return stored?.terms && now < stored.terms.closesAt ? stored.terms : undefined;
    const day = openDay(channel, now);
    return day?.date === date && day.deal === deal ? termsOf(day) : undefined;
  }

  return {
    stored,
    houseRules: (game) => dailyRules(game, settings, openTerms(game)),
    replace: (changes) => records.save(own, withDailyGame(record, { ...stored, ...changes })),

    // A result that ends is one write with its copy and the post's edit, so no crash can part them.
    save(before, game) {
      if (game === before) return;
      const open = openTerms(game);
      const saved = withPlay(
        record,
        { ...stored, terms: open && { ...stored.terms, ...open } },
        [before, game],
        open,
      );
      records.save(own, saved);
      const result = resultOn(saved, date);
      if (!result || result.status === resultOn(record, date)?.status) return;
      copyResult(records, place, { user, result });
      if (channel?.days[0]?.post) refreshSoon(records, place, now);
    },

    describe(game) {
      const open = openTerms(game);
      const result = resultOn(record, date);
      const hasEnded = result !== undefined && result.status !== 'playing';
      const counts = hasEnded && open && channel && !result.struck && !isExcluded(channel, user);
      return {
        ref: dailyRef(place.channel, date),
        settings,
        audience: 'private',
        message: stored.message,
        user,
        channel: place.channel,
        date,
        day: open ? { closesAt: open.closesAt } : { deal: game.deal },
        hasCoachPar: game.rating !== undefined,
        hintsOff: open?.hints === false,
        result,
        points: counts ? pointsOf(result) : undefined,
        streak: open?.serial === record.streak.serial ? record.streak.length : undefined,
        earlierDates: record.games.map((each) => each.date).filter((each) => each < date),
        ...stateOf(game, 'spent'),
      };
    },
  };
}
