import { present, seek } from '../../engine/history.ts';
import type { Puzzle } from '../../solver/contract.ts';
import type { Control, Line, View } from '../contract/view.ts';
import type { Settings } from '../core/player.ts';
import type { Frame } from '../play/kind.ts';
import { verbOffer } from '../play/offers.ts';
import { snapshotOf } from '../play/snapshot.ts';
import { boardPicture, illustrate } from '../play/views/board-text.ts';
import { dotted } from '../play/views/facts.ts';
import { sceneOf } from '../play/views/scene.ts';
import type { Words } from '../words/index.ts';
import { joinParts } from '../words/parts.ts';
import { type AttemptState, movesOf, type PlayedMove, playedOut, TRIES } from './attempt.ts';
import type { TryState } from './try.ts';

/** What is said and offered while an attempt is in play. */
export function attemptFrame(
  { puzzles, cards }: Words,
  { length, moveCount }: TryState,
  { try: number, hinted, missed }: AttemptState,
): Pick<Frame, 'facts' | 'lines' | 'tools' | 'offers'> {
  const hasSpareTry = number < TRIES;
  const played = missed?.map(({ from, move }) => cards.move(from, move)).join(', ');
  return {
    facts: [
      ...(moveCount > 0 ? [puzzles.movesLeft(length - moveCount)] : []),
      puzzles.tryOf(number, TRIES),
    ],
    lines: [
      ...(played === undefined ? [] : [puzzles.missed(played)]),
      ...(hinted === undefined ? [] : [puzzles.hint(hinted + 1)]),
    ],
    tools: hasSpareTry && hinted === undefined ? { hint: verbOffer(puzzles.takeHint, 'hint') } : {},
    offers: [
      ...(hasSpareTry && moveCount > 0 ? [verbOffer(puzzles.retry, 'restart')] : []),
      verbOffer(puzzles.skip, 'give-up'),
    ],
  };
}

/** "Solution: J♠ → Q♦, 3♦ → home", with the move at `step` in bold. */
export function solutionLine(
  { cards }: Words,
  label: string,
  solution: readonly PlayedMove[],
  step?: number,
): Line {
  const moves = solution.map(({ from, move }, index) => {
    const text = cards.move(from, move);
    return [index === step ? { bold: text } : text];
  });
  return [`${label}: `, ...joinParts(moves, ', ')];
}

/** The picture's caption while a solution is stepped through. `step` moves have been made. */
export function stepCaption({ puzzles }: Words, step: number, steps: number): string {
  return step < steps ? puzzles.stepOf(step + 1, steps) : puzzles.solution;
}

/** One puzzle of a set, from 0, after `step` moves of its solution. */
export interface SolutionPage {
  readonly index: number;
  readonly step: number;
}

/** Steps through the solutions of a set, with nothing stored. Undefined if it has no such puzzle. */
export function solutionsView(
  words: Words,
  settings: Settings,
  set: readonly Puzzle[],
  { index, step }: SolutionPage,
  pageButton: (label: string, page: SolutionPage) => Control,
): View | undefined {
  const { puzzles } = words;
  const puzzle = set[index];
  if (!puzzle || step > puzzle.moves) return undefined;
  const history = playedOut(puzzle);
  const solution = movesOf(history);
  const caption = {
    title: puzzles.title(puzzle.moves),
    banner: puzzles.solution,
    deck: settings.deck,
  };
  const picture = boardPicture(words, {
    ...sceneOf(words, snapshotOf(present(seek(history, step))), caption),
    hint: solution[step]?.move,
    detail: stepCaption(words, step, solution.length),
  });
  const stepTo = (label: string, to: number): Control[] =>
    to >= 0 && to <= solution.length ? [pageButton(label, { index, step: to })] : [];
  const next = set[index + 1] ? [pageButton(puzzles.next, { index: index + 1, step: 0 })] : [];
  const lines = [
    dotted({ bold: puzzles.goal(puzzle.moves) }, [puzzles.puzzleOf(index + 1, set.length)]),
    solutionLine(words, puzzles.solution, solution, step),
  ];
  const row = [...stepTo(puzzles.stepBack, step - 1), ...stepTo(puzzles.stepOn, step + 1), ...next];
  return illustrate({ lines, controls: [row], language: words.tag }, picture, settings);
}
