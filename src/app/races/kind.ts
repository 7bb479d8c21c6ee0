import { isDeepStrictEqual } from 'node:util';
import type { Transaction } from '../../store/transaction.ts';
import { ownGameOffer } from '../casual/index.ts';
import type { Line } from '../contract/view.ts';
import type { Context } from '../core/context.ts';
import type { Game } from '../core/stored-game.ts';
import { isOver } from '../play/game.ts';
import type { Frame, GameKind, GameSlot } from '../play/kind.ts';
import { type GameState, type Outcome, stateOf } from '../play/outcome.ts';
import type { HouseRules } from '../play/referee.ts';
import { tryState } from '../puzzles/index.ts';
import type { GameRef } from '../reading/actions.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { afterDealTurn, dealFrame, dealRules, keepForReplay } from './whole-deal.ts';
import {
  LIMITS,
  type Race,
  RACE_KIND,
  races,
  refreshSoon,
  type Result,
  type Run,
  runRef,
  runs,
  type Sprint,
} from './record.ts';
import {
  afterSprintTurn,
  isSprintOver,
  puzzleOnShow,
  sprintEndsAt,
  sprintFrame,
  sprintRules,
} from './sprint.ts';
import { isOpen, placesOf, progressOf, standingsOf } from './standings.ts';
import { resultsButton } from './view.ts';

export interface SprintState extends Sprint {
  /** Of the puzzle on the board. */
  readonly length: number;
  readonly msLeft: number;
  readonly hasTriedAll: boolean;
}

export interface RaceOutcome extends Outcome {
  readonly race: string;
  readonly closesAt: number;
  readonly isOpen: boolean;
  readonly hasEnded: boolean;
  /** It has a `sprint` or a `result`, by the race's form. */
  readonly sprint?: SprintState;
  readonly result?: Result;
  /** A deal's number, once the race has ended. */
  readonly deal?: string;
  /** Set once the run is over, if it has a rival. */
  readonly standing?: { place: number; players: number; isShared: boolean };
}

/** The part of a frame that differs between the two forms. */
export type OwnFrame = Omit<Frame, 'moved' | 'button'>;

/** What one run does by the rules of its race's form. */
interface FormRules {
  houseRules(game: Game): HouseRules;
  afterTurn(game: Game): Run;
  describe(game: Game): GameState & Pick<RaceOutcome, 'settings' | 'sprint' | 'result' | 'deal'>;
}

export const raceKind: GameKind<RaceOutcome> = {
  name: RACE_KIND,
  storedIn: runs,
  objections: { missing: { code: 'no-run' }, damaged: { code: 'damaged-run' } },
  find: findRun,

  recordsFor: ({ place, user }, { game: race = '' }) => [
    runs.at({ ...place, race, user }),
    races.at({ ...place, race }),
  ],

  frame(words, outcome) {
    const { race, sprint } = outcome;
    const own = sprint ? sprintFrame(words, outcome, sprint) : dealFrame(words, outcome);
    // A sprinter has no time to look at the others.
    const isHurried = sprint && outcome.status === 'playing';
    return {
      ...own,
      lines: [...own.lines, ...placeLines(words, outcome)],
      offers: isHurried
        ? own.offers
        : [...own.offers, resultsButton(words, race), ownGameOffer(words.buttons.casualGame)],
      moved: [words.races.moved],
      button: (label, ...values) => button(label, 'race', race, ...values),
    };
  },

  /** Adds the runner's place. The game is saved by now, so a failure is only logged. */
  async addSlowFacts(context, outcome) {
    if (outcome.status === 'playing') return outcome;
    const ref = races.at({ ...context.place, race: outcome.race });
    try {
      const standing = await context.records.read([ref], (records) => {
        const race = records.get(ref);
        if (!race) return undefined;
        const standings = standingsOf(records, context.place, race, context.now());
        const places = placesOf(race, standings);
        const place = standings.find(({ user }) => user === context.user)?.place;
        if (place === undefined || places.length < 2) return undefined;
        const isShared = places.filter((each) => each === place).length > 1;
        return { place, players: places.length, isShared };
      });
      return { ...outcome, standing };
    } catch (err) {
      context.log.warn({ err }, "Could not read a race's standings");
      return outcome;
    }
  },
};

function findRun(
  context: Context,
  records: Transaction,
  { game: id = '' }: GameRef,
): GameSlot<RaceOutcome> | undefined {
  const { place, user } = context;
  const own = runs.at({ ...place, race: id, user });
  const [run, race] = [records.get(own), records.get(races.at({ ...place, race: id }))];
  if (!run || !race) return undefined;
  const now = context.now();
  const hasEnded = race.ended !== undefined;
  const form = formRules(context, race, run, now);
  return {
    stored: run,
    houseRules: (game) => form.houseRules(game),
    replace: (changes) => records.save(own, { ...run, ...changes }),

    save(before, game) {
      if (game === before) return;
      const saved = form.afterTurn(game);
      records.save(own, saved);
      if (hasEnded && isOver(game)) keepForReplay(place, records, game, user);
      if (!isDeepStrictEqual(progressOf(race, run, now), progressOf(race, saved, now)))
        refreshSoon(records, place, race, now);
    },

    describe: (game) => ({
      ref: runRef(id),
      audience: 'private',
      message: run.message,
      race: id,
      closesAt: race.closesAt,
      isOpen: isOpen(race, now),
      hasEnded,
      ...form.describe(game),
    }),
  };
}

function formRules(context: Context, race: Race, run: Run, now: number): FormRules {
  const { settings, platforms, place } = context;
  const { cards } = race;
  if (cards.form === 'deal') {
    const hasEnded = race.ended !== undefined;
    return {
      houseRules: (game) => dealRules(game, settings.automatic === 'on', hasEnded),
      afterTurn: (game) => afterDealTurn(run, game, isOpen(race, now)),
      describe: (game) => ({
        ...stateOf(game, 'spent'),
        settings,
        result: run.result,
        deal: hasEnded ? cards.deal : undefined,
      }),
    };
  }

  const { sprint = { solved: 0, missed: 0 } } = run;
  const puzzle = puzzleOnShow(cards.puzzles, sprint);
  const isDone = isSprintOver(race, sprint, now);
  const isSlow = platforms.get(place.platform)?.hasSlowPictures === true;
  return {
    houseRules: (game) => sprintRules(game, puzzle, isDone),
    afterTurn: (game) => afterSprintTurn(run, sprint, cards.puzzles, game, now),
    describe: (game) => ({
      ...tryState(game, puzzle, isDone ? 'gave-up' : 'playing'),
      settings: { ...settings, automatic: 'on', display: isSlow ? 'text' : settings.display },
      sprint: {
        ...sprint,
        length: puzzle.moves,
        msLeft: sprint.startedAt === undefined ? LIMITS.sprintMs : sprintEndsAt(race, sprint) - now,
        hasTriedAll: sprint.solved + sprint.missed >= cards.puzzles.length,
      },
    }),
  };
}

function placeLines({ races: words, daily }: Words, outcome: RaceOutcome): Line[] {
  const { status, standing, hasEnded } = outcome;
  if (status === 'playing') return [];
  const place = standing && (hasEnded ? words.place(standing) : daily.place(standing));
  return [...(place ? [[{ bold: place }]] : []), ...(hasEnded ? [] : [[words.secretsWait]])];
}
