import type { Puzzle } from '../../solver/contract.ts';
import type { Line } from '../contract/view.ts';
import { type Context, solverQueue } from '../core/context.ts';
import { secretNumber } from '../core/services.ts';
import { type Game, withGame } from '../core/stored-game.ts';
import { verbOffer } from '../play/offers.ts';
import type { HouseRules } from '../play/referee.ts';
import { dotted } from '../play/views/facts.ts';
import { puzzleGame, tryFrame, tryRules, verdictOf, withPuzzle } from '../puzzles/index.ts';
import { SECOND } from '../time.ts';
import type { Words } from '../words/index.ts';
import type { OwnFrame, RaceOutcome, SprintState } from './kind.ts';
import { type Cards, LIMITS, type Race, type Run, type Sprint } from './record.ts';

// The form of race that is as many puzzles as a runner can solve in three minutes.

/** More than anyone is likely to solve in the time. */
const LENGTHS = [2, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4, 4, 4, 4, 5, 5, 5, 6];

export async function findSprint(context: Context): Promise<Cards | undefined> {
  const puzzles = await context.solver.findPuzzles(
    { lengths: LENGTHS, from: secretNumber(context) },
    solverQueue(context),
  );
  return puzzles && { form: 'sprint', puzzles };
}

export function newSprintRun(puzzles: readonly Puzzle[], start: { id: string; now: number }): Run {
  const sprint = { solved: 0, missed: 0 };
  return { v: 1, game: puzzleGame(puzzleOnShow(puzzles, sprint), start), sprint };
}

/** After the last puzzle, that one stays on the board. */
export function puzzleOnShow(puzzles: readonly Puzzle[], { solved, missed }: Sprint): Puzzle {
  const puzzle = puzzles[solved + missed] ?? puzzles.at(-1);
  if (!puzzle) throw new Error('A sprint has no puzzles');
  return puzzle;
}

/** The first move must come before the race closes, and the runner then has their full time. */
export function sprintEndsAt({ closesAt }: Race, { startedAt }: Sprint): number {
  return startedAt === undefined ? closesAt : startedAt + LIMITS.sprintMs;
}

export function isSprintOver(race: Race, sprint: Sprint, now: number): boolean {
  const { cards, ended } = race;
  const hasMore = cards.form === 'sprint' && sprint.solved + sprint.missed < cards.puzzles.length;
  return !hasMore || ended !== undefined || now >= sprintEndsAt(race, sprint);
}

/** Most solved, and then fewest missed. Nobody wins by solving none and waiting. */
export function sprintScore({ solved, missed }: Sprint): number {
  return solved > 0 ? solved * 1000 - missed : 0;
}

export function sprintRules(game: Game, puzzle: Puzzle, isOver: boolean): HouseRules {
  const rules = tryRules(game, puzzle);
  return {
    ...rules,
    effect(action) {
      // Whatever comes too late plays nothing, and brings the board that says so.
      if (isOver) return {};
      return action.verb === 'give-up' ? { changes: { gaveUp: true } } : rules.effect(action);
    },
  };
}

/** Starts the clock if need be, and lays out the next puzzle once this one is solved or missed. */
export function afterSprintTurn(
  run: Run,
  before: Sprint,
  puzzles: readonly Puzzle[],
  game: Game,
  now: number,
): Run {
  const verdict = game.gaveUp ? 'missed' : verdictOf(game, puzzleOnShow(puzzles, before));
  const started = { ...before, startedAt: before.startedAt ?? now };
  if (verdict === 'open') return withGame({ ...run, sprint: started }, game);
  const sprint = { ...started, [verdict]: before[verdict] + 1, last: verdict };
  const next = puzzles[sprint.solved + sprint.missed];
  return withGame({ ...run, sprint }, next ? withPuzzle(game, next) : { ...game, gaveUp: false });
}

export function sprintFrame(words: Words, outcome: RaceOutcome, sprint: SprintState): OwnFrame {
  const { races } = words;
  const { solved, missed, startedAt, msLeft, length } = sprint;
  const isPlaying = outcome.status === 'playing';
  const facts = [
    ...(isPlaying ? [races.timeLeft(clockFace(msLeft))] : []),
    ...(startedAt === undefined ? [] : [races.solved(solved)]),
    ...(missed > 0 ? [races.missed(missed)] : []),
  ];
  return {
    ...tryFrame(words, { ...outcome, length }),
    ...(!isPlaying && {
      title: races.title.sprint,
      detail: races.solved(solved),
      headline: races.solved(solved),
    }),
    heading: dotted({ bold: races.title.sprint }, facts),
    facts,
    lines: isPlaying ? goal(words, outcome, sprint) : [[{ bold: whyOver(words, sprint) }]],
    tools: {},
    offers: isPlaying ? [verbOffer(races.buttons.skip, 'give-up')] : [],
  };
}

function goal({ races, puzzles }: Words, outcome: RaceOutcome, sprint: SprintState): Line[] {
  const { last, length, startedAt } = sprint;
  const task = { bold: puzzles.goal(length) };
  if (!outcome.isFresh) return [dotted(task, [puzzles.movesLeft(length - outcome.moveCount)])];
  return [
    last === undefined ? [task] : [`${races.last[last]} `, task],
    ...(startedAt === undefined ? [[races.clockWaits]] : []),
  ];
}

function whyOver({ races }: Words, { startedAt, hasTriedAll }: SprintState): string {
  if (hasTriedAll) return races.triedAll;
  return startedAt === undefined ? races.closedFirst : races.timeUp;
}

/** "2:05". */
function clockFace(ms: number): string {
  const seconds = Math.ceil(ms / SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
