import { readPosition } from '../../../engine/notation.ts';
import { visible } from '../../../engine/position.ts';
import type { Puzzle } from '../../../solver/contract.ts';
import { dotted } from '../../play/views/facts.ts';
import { newAttempt, puzzleGame, TRIES } from '../../puzzles/index.ts';
import { button } from '../../reading/controls.ts';
import type { Words } from '../../words/index.ts';
import { joinParts } from '../../words/parts.ts';
import type { Day } from '../days/record.ts';
import { pointsForTry, pointsOf, type Result } from '../result.ts';
import { playersIn, WINNERS_NAMED, winnersIn } from '../standings/ranking.ts';
import type { Format } from './format.ts';

export const PUZZLES_A_DAY = 3;

const SQUARES = { missed: '🟥', solved: '🟩', unused: '⬜' };

/** Three puzzles of rising length. Solving them all, on any try, is a win. */
export const puzzlesFormat: Format = {
  kind: 'daily-puzzles',

  newGame(day, start, damaged) {
    const fresh = { set: day.puzzles ?? [], attempt: newAttempt(firstPuzzle(day)), ended: [] };
    const puzzles = damaged?.puzzles ?? fresh;
    return { puzzles, game: { ...puzzleGame(puzzles.attempt.puzzle, start), deal: day.deal } };
  },

  resultOf({ date, puzzles }, { spent }, earlier) {
    const ended = puzzles?.ended ?? [];
    const finished = ended.includes(0) ? 'gave-up' : 'won';
    const status = ended.length < PUZZLES_A_DAY ? 'playing' : finished;
    const ofADeal = { par: 0, ms: 0, home: 0, assisted: false };
    return { ...earlier, ...ofADeal, date, status, moves: spent, puzzles: ended };
  },

  // The stats count whole games.
  withTally: (record) => record,

  heading: ({ puzzles, league }, { date, rating }) => ({
    title: puzzles.dailyHeading(date),
    facts: rating ? [league.difficulty[rating]] : [],
  }),

  invitation: ({ puzzles }, { closesAt }) => [puzzles.howItRanks(closesAt)],

  opening({ puzzles }, day) {
    const { position, moves } = firstPuzzle(day);
    const detail = puzzles.puzzleOf(1, PUZZLES_A_DAY);
    return { board: visible(readPosition(position)), title: puzzles.title(moves), detail };
  },

  solutionButtons: ({ league }, channel, { deal }) => [
    button(league.buttons.solution, 'puzzle-solutions', channel, deal),
  ],

  recap({ puzzles, league }, { day, ranking }) {
    const best = ranking.top.slice(0, WINNERS_NAMED).flatMap(({ user, result }) => {
      const points = result ? pointsOf(result) : 0;
      return points > 0 ? [[{ user }, ` (${league.points(points)})`]] : [];
    });
    const summary = puzzles.recap(day.date, playersIn(ranking), winnersIn(ranking));
    return best.length > 0 ? [summary, ' 🏅 ', ...joinParts(best, ', ')] : [summary];
  },

  /** The puzzle that fewest solved. A ranking holds everyone's result only in a small channel. */
  highlight({ puzzles }, ranking) {
    const played = playersIn(ranking);
    if (played < 2 || played > ranking.top.length) return undefined;
    const solvers = Array.from(
      { length: PUZZLES_A_DAY },
      (_, index) => ranking.top.filter(({ result }) => result?.puzzles?.[index]).length,
    );
    const fewest = Math.min(...solvers);
    const hardest = solvers.indexOf(fewest);
    const isAlone = hardest === solvers.lastIndexOf(fewest);
    return isAlone ? [puzzles.hardest(hardest + 1, fewest, played)] : undefined;
  },

  listed: (words, result, isOpen) => [
    ...factsOf(words, result),
    ...(isOpen && result.status === 'playing' ? [words.puzzles.stillPlaying] : []),
  ],

  pictured: (_, { puzzles }) => ({ score: `${solvedIn(puzzles)}/${PUZZLES_A_DAY}` }),

  shared: (words, user, result) => [
    dotted({ user }, [words.puzzles.dailyHeading(result.date), ...factsOf(words, result)]),
    ...(result.puzzles ?? []).map((solvedOn) => [
      `${squaresOf(solvedOn)} ${words.league.points(pointsForTry(solvedOn))}`,
    ]),
  ],
};

export function solvedIn(ended: readonly number[] = []): number {
  return ended.filter((solvedOn) => solvedOn > 0).length;
}

function firstPuzzle({ puzzles: [first] = [] }: Day): Puzzle {
  if (!first) throw new Error('A day of puzzles has none');
  return first;
}

function factsOf({ puzzles, league }: Words, result: Result): string[] {
  return [
    puzzles.solvedOf(solvedIn(result.puzzles), PUZZLES_A_DAY),
    league.points(pointsOf(result)),
  ];
}

/** A square for each try. */
function squaresOf(solvedOn: number): string {
  const { missed, solved, unused } = SQUARES;
  if (solvedOn === 0) return missed.repeat(TRIES);
  return missed.repeat(solvedOn - 1) + solved + unused.repeat(TRIES - solvedOn);
}
