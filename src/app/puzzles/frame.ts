import type { Frame } from '../play/kind.ts';
import { withUseCase, type VerbOffer } from '../play/offers.ts';
import { dotted } from '../play/views/facts.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import type { PuzzleEnding, PuzzleOutcome } from './kind.ts';
import { playPuzzle } from './start.ts';
import { tryFrame } from './try.ts';
import { attemptFrame, solutionLine, stepCaption } from './views.ts';

export function puzzleFrame(words: Words, outcome: PuzzleOutcome): Frame {
  const { puzzles } = words;
  const { ending, attempt, number, length } = outcome;
  const own = ending ? endingFrame(words, outcome, ending) : attemptFrame(words, outcome, attempt);
  const facts = [...own.facts, puzzles.rating(ratingText(outcome))];
  const isNewcomer = number === 1 && attempt.try === 1 && !ending;
  return {
    ...tryFrame(words, outcome),
    ...own,
    heading: dotted({ bold: puzzles.goal(length) }, facts),
    facts,
    lines: isNewcomer ? [[puzzles.rule]] : own.lines,
    moved: [puzzles.moved],
    button: (label, ...values) => button(label, 'puzzle', ...values),
  };
}

function endingFrame(
  words: Words,
  { attempt, stamp, number }: PuzzleOutcome,
  { how, solution, step, differs }: PuzzleEnding,
): Pick<Frame, 'facts' | 'lines' | 'tools' | 'offers' | 'arrow' | 'detail' | 'headline'> {
  const { puzzles } = words;
  const verdicts = {
    solved: puzzles.solved(attempt.try),
    'out-of-tries': puzzles.outOfTries,
    skipped: puzzles.skipped,
  };
  const next = withUseCase(
    button(puzzles.next, 'next-puzzle', stamp.game, String(number)),
    (context) => playPuzzle(context, number),
  );
  const stepTo = (label: string, to: number): VerbOffer => {
    const at = Math.max(0, Math.min(to, solution.length));
    return { label, verb: `review.${at}`, disabled: at !== to };
  };
  const ending = {
    facts: [],
    tools: {},
    lines: [
      [{ bold: verdicts[how] }],
      solutionLine(words, differs ? puzzles.otherWay : puzzles.solution, solution, step),
    ],
  };
  if (step === undefined)
    return {
      ...ending,
      detail: puzzles.solvedBanner,
      offers: [next, stepTo(puzzles.stepThrough, 0)],
    };
  return {
    ...ending,
    headline: puzzles.solution,
    detail: stepCaption(words, step, solution.length),
    arrow: solution[step]?.move,
    offers: [next, stepTo(puzzles.stepBack, step - 1), stepTo(puzzles.stepOn, step + 1)],
  };
}

/** "1012 (+12)". */
function ratingText({ rating, change }: PuzzleOutcome): string {
  if (change === undefined) return String(rating);
  return `${rating} (${change < 0 ? '−' : '+'}${Math.abs(change)})`;
}
