import type { Change } from '../../store/store.ts';
import type { Place } from '../contract/app.ts';
import { readPlayer, seenAt, setFocus } from '../players/player.ts';
import type { DailyGame, DailyRecord, Result, Terms } from '../records/daily.ts';
import { dailies, players } from '../records/formats.ts';
import { type Game, openGame } from '../records/game.ts';
import { dailyKey, playerKey } from '../records/keys.ts';
import { type Focus, NEW_PLAYER, type Player, type Settings } from '../records/player.ts';
import { unlessUnreadable } from '../records/unreadable.ts';
import type { GameEvent, Objection } from '../referee/codes.ts';
import { isOver } from '../referee/game.ts';
import { changedGame, type Decide, eventsOf, type Keeper } from '../referee/keeper.ts';
import { type BasicOutcome, stateOf } from '../referee/outcome.ts';
import type { Ruling } from '../referee/referee.ts';
import { type Caller, quietly } from '../services.ts';
import { openDayOn } from './channel.ts';
import { copyResult } from './entries.ts';
import { dailyRules, termsOf } from './house-rules.ts';
import { pointsOf } from './points.ts';
import { gameOn, resultOn, withDailyGame, withPlay } from './results.ts';
import { type Standing, standingOf } from './standings.ts';
import { refreshSoon } from './visits.ts';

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
  /** Set once a ranked game is over, for as long as its day is open. */
  readonly standing?: Standing & { readonly points: number };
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
}

type Turn = (Current & { readonly ruling: Ruling }) | Objection;

/** What the channel's own record says of the day. */
interface Checked {
  /** Absent if that record cannot be read. The game's own copy then has to do. */
  readonly terms?: Terms;
}

/** The terms of a day that is known to have closed. */
const CLOSED: Terms = { closesAt: 0, serial: 0 };

/** `known` is the caller's record, if it has just been read and already names this game. */
export function dailyKeeper(
  caller: Caller,
  place: Place,
  date: string,
  known?: Player,
): Keeper<DailyOutcome> {
  const key = dailyKey(place, caller.user);
  const focus = { on: 'daily', channel: place.channel, date } as const;
  let player = known;

  function current(record: DailyRecord | undefined, checked?: Checked): Current | Objection {
    const stored = gameOn(record, date);
    if (!record || !stored) return { code: 'no-daily-game' };
    const game = openGame(stored);
    if (!game) return { code: 'damaged-daily-game' };
    const terms = checked?.terms ? { ...stored.terms, ...checked.terms } : stored.terms;
    const open = terms && caller.now() < terms.closesAt ? terms : undefined;
    return { record, stored: { ...stored, terms }, game, open };
  }

  /** Saves nothing, and gives undefined, if the channel must be checked first. */
  function takeTurn(
    record: DailyRecord | undefined,
    decide: Decide,
    settings: Settings,
    checked?: Checked,
  ): Change<DailyRecord, Turn | undefined> {
    const before = current(record, checked);
    if ('code' in before) return { result: before };
    if (!checked && needsCheck(before.stored, caller.now())) return { result: undefined };
    const ruling = decide(before.game, dailyRules(before.game, settings, before.open));
    const game = changedGame(ruling);
    if (!game) {
      const save = checked && withDailyGame(before.record, before.stored);
      return { save, result: { ...before, ruling } };
    }
    const save = withPlay(before.record, before.stored, [before.game, game], before.open);
    const ends = resultOn(save, date)?.status !== resultOn(record, date)?.status;
    if (ends && !checked) return { result: undefined };
    return { save, result: { ...before, record: save, game, ruling } };
  }

  /** The post's edit is booked before a result is saved, so that no crash can come between. */
  async function checkDay(books: boolean): Promise<Checked> {
    const day = await unlessUnreadable(caller, openDayOn(caller, place, date), 'unreadable');
    if (day === 'unreadable') return {};
    if (books && day?.post) await refreshSoon(caller, place);
    return { terms: day ? termsOf(day) : CLOSED };
  }

  /** The game is saved by now, so a failure here costs only a line of the answer. */
  async function withStanding(outcome: DailyOutcome, found: Current): Promise<DailyOutcome> {
    const { result } = outcome;
    if (!found.open || !isOver(found.game) || !result || result.status === 'playing')
      return outcome;
    let standing: Standing | undefined;
    const reading = unlessUnreadable(caller, standingOf(caller, place, result), undefined);
    await quietly(
      caller,
      'read the standings',
      reading.then((read) => (standing = read)),
    );
    return { ...outcome, standing: standing && { ...standing, points: pointsOf(result) } };
  }

  return {
    async play(decide) {
      player ??= await focusIfKnown(caller, focus);
      const { settings } = player ?? NEW_PLAYER;
      const save = (checked?: Checked): Promise<Turn | undefined> =>
        dailies(caller).update(key, (record) => takeTurn(record, decide, settings, checked));
      const unchecked = await save();
      const turn = unchecked ?? (await save(await checkDay(true)));
      if (!turn) throw new Error('A daily turn was held back twice');
      if ('code' in turn) return turn;
      player ??= await setFocus(caller, focus);
      const { game, ruling } = turn;
      const outcome = outcomeOf(caller, place, turn, settings, eventsOf(ruling));
      const { result } = outcome;
      if (!unchecked && turn.open && result && result.status !== 'playing')
        await quietly(caller, 'copy a result', copyResult(caller, place, caller.user, result));
      const isShown = ruling.kind === 'done';
      return { game, ruling, outcome: isShown ? await withStanding(outcome, turn) : outcome };
    },

    async read() {
      const record = await dailies(caller).get(key);
      const isUnsure = needsCheck(gameOn(record, date), caller.now());
      const found = current(record, isUnsure ? await checkDay(false) : undefined);
      if ('code' in found) return found;
      const { settings } = player ?? (await readPlayer(caller));
      return withStanding(outcomeOf(caller, place, found, settings, []), found);
    },
  };
}

/** An admin can put a close back, so only the channel can say that the time has really come. */
function needsCheck(stored: DailyGame | undefined, now: number): boolean {
  if (!stored?.terms) return stored !== undefined;
  return stored.terms.closesAt !== CLOSED.closesAt && now >= stored.terms.closesAt;
}

/** Stores nothing about someone who is not known, such as a player who has been forgotten. */
function focusIfKnown(caller: Caller, focus: Focus): Promise<Player | undefined> {
  const now = caller.now();
  return players(caller).update(playerKey(caller), (player) => {
    const next = player && seenAt(player, now, caller.place.channel, focus);
    return { save: next === player ? undefined : next, result: next };
  });
}

function outcomeOf(
  { user }: Caller,
  { channel }: Place,
  { record, stored, game, open }: Current,
  settings: Settings,
  events: readonly GameEvent[],
): DailyOutcome {
  const { date } = stored;
  return {
    kind: 'daily',
    events,
    settings,
    audience: 'private',
    message: stored.message,
    user,
    channel,
    date,
    day: open ? { closesAt: open.closesAt } : { deal: game.deal },
    hasCoachPar: game.rating !== undefined,
    result: resultOn(record, date),
    hintsOff: open?.hints === false,
    streak: open?.serial === record.streak.serial ? record.streak.length : undefined,
    earlierDates: record.games.map((each) => each.date).filter((each) => each < date),
    ...stateOf(game, 'spent'),
  };
}
