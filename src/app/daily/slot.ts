import type { Transaction } from '../../store/transaction.ts';
import type { Place } from '../contract/app.ts';
import type { Context } from '../core/context.ts';
import type { Game } from '../core/stored-game.ts';
import type { GameKind, GameSlot } from '../play/kind.ts';
import type { GameState, Outcome } from '../play/outcome.ts';
import type { GameRef } from '../reading/actions.ts';
import { isExcluded, openDay, refreshSoon } from './days/channel.ts';
import { channels } from './days/record.ts';
import { formatOf } from './formats/format.ts';
import { termsOf } from './house-rules.ts';
import { dailies, dailiesOf, type DailyGame, type Terms } from './record.ts';
import { pointsOf, type Result } from './result.ts';
import { gameOn, resultOn, withDailyGame, withPlay } from './results.ts';
import { copyResult } from './standings/entries.ts';
import { type DayStanding, standingOf } from './standings/own-standing.ts';
import { dailyRef } from './start.ts';

// What a daily's two kinds of game share: where they are stored, and how their results rank.

export interface DayOutcome extends Outcome {
  readonly user: string;
  readonly channel: string;
  readonly date: string;
  /** The deal's number stays secret for as long as its day is open. */
  readonly day: { readonly closesAt: number } | { readonly deal: string };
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

export interface DaySlot extends Pick<GameSlot, 'replace'> {
  readonly stored: DailyGame;
  /** The game's day, if that is open. */
  openTerms(game: Game): Terms | undefined;
  save(before: Game, after: Game, changes?: Partial<DailyGame>): void;
  describe(game: Game): Omit<DayOutcome, keyof GameState | 'events'>;
}

export const DAY_KIND = {
  storedIn: dailies,
  objections: { missing: { code: 'no-daily-game' }, damaged: { code: 'damaged-daily-game' } },
  recordsFor: (context, ref) => [
    dailiesOf(placeFor(context, ref), context.user),
    channels.at(placeFor(context, ref)),
  ],
} satisfies Partial<GameKind>;

/** Adds the player's place. The game is saved by now, so a failure is only logged. */
export async function withStanding<Own extends DayOutcome>(
  context: Context,
  outcome: Own,
): Promise<Own> {
  const { result, points, status, ref } = outcome;
  if (!result || points === undefined || status === 'playing') return outcome;
  try {
    return { ...outcome, standing: await standingOf(context, placeFor(context, ref), result) };
  } catch (err) {
    context.log.warn({ err }, 'Could not read the standings');
    return outcome;
  }
}

function placeFor({ place }: Context, { channel = place.channel }: GameRef): Place {
  return { ...place, channel };
}

export function findDay(context: Context, records: Transaction, ref: GameRef): DaySlot | undefined {
  const { user, settings } = context;
  const { date = '' } = ref;
  const place = placeFor(context, ref);
  const own = dailiesOf(place, user);
  const record = records.get(own);
  const stored = gameOn(record, date);
  if (!record || !stored || formatOf(stored).kind !== ref.kind) return undefined;
  const now = context.now();
  const channel = records.getOr({ ...channels.at(place), fallback: undefined }, undefined);

  /** An admin can move a close, so the channel decides if it can. */
  function openTerms({ deal }: Game): Terms | undefined {
    if (!channel) return stored?.terms && now < stored.terms.closesAt ? stored.terms : undefined;
    const day = openDay(channel, now);
    return day?.date === date && day.deal === deal ? termsOf(day) : undefined;
  }

  return {
    stored,
    openTerms,
    replace: (changes) => records.save(own, withDailyGame(record, { ...stored, ...changes })),

    // A result that ends is one write with its copy and the post's edit, so no crash can part them.
    save(before, game, changes) {
      if (game === before) return;
      const open = openTerms(game);
      const terms = open && { ...stored.terms, ...open };
      const saved = withPlay(record, { ...stored, ...changes, terms }, [before, game], open);
      records.save(own, saved);
      const [result, earlier] = [resultOn(saved, date), resultOn(record, date)];
      if (!result) return;
      const hasEnded = result.status !== earlier?.status;
      if (hasEnded) copyResult(records, place, { user, result });
      const isNews = hasEnded || result.puzzles?.length !== earlier.puzzles?.length;
      if (isNews && channel?.days[0]?.post) refreshSoon(records, place, now);
    },

    describe(game) {
      const open = openTerms(game);
      const result = resultOn(record, date);
      const hasEnded = result !== undefined && result.status !== 'playing';
      const counts = hasEnded && open && channel && !result.struck && !isExcluded(channel, user);
      return {
        ref: dailyRef(place.channel, date, ref.kind),
        settings,
        audience: 'private',
        message: stored.message,
        user,
        channel: place.channel,
        date,
        day: open ? { closesAt: open.closesAt } : { deal: game.deal },
        hintsOff: open?.hints === false,
        result,
        points: counts ? pointsOf(result) : undefined,
        streak: open?.serial === record.streak.serial ? record.streak.length : undefined,
        earlierDates: record.games.map((each) => each.date).filter((each) => each < date),
      };
    },
  };
}
