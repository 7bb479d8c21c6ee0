import { refuse, type Refused } from '../call.ts';
import type { Place } from '../contract/app.ts';
import type { Action } from '../controls.ts';
import type { Game } from '../play/game.ts';
import type { Caution, Seat, Seated, Step } from '../play/seat.ts';
import { type Caller, readPlayer, touch } from '../players/player.ts';
import { type Attempt, attemptKey, attempts, gameOn, resultOn, withGame } from './attempt.ts';
import { type Day, openDay, readChannel } from './channel.ts';
import { dailyFrame } from './frame.ts';
import { refreshSoon } from './visits.ts';

export const NO_DAILY_GAME = refuse(
  "I have no game of yours for that day. Play today's with ",
  { code: '/yukon daily' },
  '.',
);

const FIRST_HINT: Caution = {
  question: 'A hint marks this attempt as assisted, which ranks below every unassisted win. Go on?',
  yes: 'Show hint',
};

const GIVING_UP: Caution = {
  question: "Giving up ends today's attempt, and your streak with it. Go on?",
  yes: 'Yes, give up',
};

interface Saved<Result> {
  readonly attempt: Attempt;
  readonly game: Game;
  readonly step: Step<Result>;
  /** Not saved after all, because it would end the attempt. */
  readonly held: boolean;
}

/** `place` is the daily's channel, which is not the caller's when the board is in a DM. */
export function dailySeat(caller: Caller, place: Place, date: string): Seat {
  const key = attemptKey(place, caller.user);
  const focus = { on: 'daily', channel: place.channel, date } as const;
  return {
    empty: NO_DAILY_GAME,

    async peek() {
      const game = gameOn(await attempts(caller).get(key), date);
      return game && { game, settings: (await readPlayer(caller)).settings };
    },

    async update<Result>(decide: (seated: Seated) => Step<Result>) {
      const open = await openDayOn(caller, place, date);
      const { settings } = await readPlayer(caller);
      const save = (mayEnd: boolean): Promise<Saved<Result> | undefined> =>
        attempts(caller).update(key, (before) => {
          const game = gameOn(before, date);
          if (!before || !game) return { result: undefined };
          const step = decide({
            game,
            settings,
            ranked: open !== undefined,
            objection: (action) => open && objection(game, action, open),
          });
          const after = step.game && withGame(before, game, step.game, open);
          const ends = after && resultOn(after, date)?.status !== resultOn(before, date)?.status;
          const held = ends === true && !mayEnd;
          const result = { attempt: after ?? before, game: step.game ?? game, step, held };
          return { save: held ? undefined : after, result };
        });

      // The post's edit is booked before a result is saved, so that no crash can come between.
      let done = await save(!open?.post);
      if (done?.held) {
        await refreshSoon(caller, place);
        done = await save(true);
      }
      if (!done) return undefined;
      if (!done.step.passive) await touch(caller, caller.place.channel, focus);
      const frame = dailyFrame(place, caller.user, done.attempt, done.game, open);
      return { sitting: { game: done.game, settings, frame }, result: done.step.result };
    },

    async movedTo(channel) {
      await touch(caller, channel, focus);
    },
  };
}

export async function openDayOn(
  caller: Caller,
  place: Place,
  date: string,
): Promise<Day | undefined> {
  const day = openDay(await readChannel(caller, place), caller.now());
  return day?.date === date ? day : undefined;
}

/** The house rules while the day is open. Once it has closed, the game is like any other. */
function objection(game: Game, { verb }: Action, day: Day): Refused | Caution | undefined {
  if (verb === 'review') {
    return refuse(
      'Review would spoil the deal, so it waits until the day closes: ',
      { time: day.closesAt },
      '.',
    );
  }
  if (game.gaveUp && verb !== 'back') {
    return refuse("Today's attempt is over. The next deal comes ", { time: day.closesAt }, '.');
  }
  if ((verb === 'hint' || verb === 'rewind') && !game.assisted) return FIRST_HINT;
  return verb === 'give-up' && !game.win ? GIVING_UP : undefined;
}
