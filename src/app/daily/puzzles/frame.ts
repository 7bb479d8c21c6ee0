import type { Line } from '../../contract/view.ts';
import type { Frame } from '../../play/kind.ts';
import { type Offer, withUseCase } from '../../play/offers.ts';
import { dotted } from '../../play/views/facts.ts';
import { attemptFrame, tryFrame } from '../../puzzles/index.ts';
import { button } from '../../reading/controls.ts';
import type { Words } from '../../words/index.ts';
import { PUZZLES_A_DAY, solvedIn } from '../formats/puzzles.ts';
import { offersElsewhere, scoreLines, shareOffers } from '../frame.ts';
import { pointsForTry } from '../result.ts';
import type { PuzzlesOutcome } from './kind.ts';
import { setNextPuzzle } from './next.ts';

type OwnParts = Pick<Frame, 'facts' | 'lines' | 'tools' | 'offers' | 'headline' | 'detail'>;

export function puzzlesFrame(words: Words, outcome: PuzzlesOutcome): Frame {
  const { puzzles, daily } = words;
  const { channel, date, user, ended, status } = outcome;
  const isPlaying = status === 'playing';
  const own = isPlaying ? playing(words, outcome) : afterPuzzle(words, outcome);
  const facts = [puzzles.puzzleOf(ended.length + Number(isPlaying), PUZZLES_A_DAY), ...own.facts];
  return {
    ...tryFrame(words, outcome),
    ...own,
    name: daily.title(date),
    heading: dotted({ bold: puzzles.dailyHeading(date) }, facts),
    facts,
    lines: [...own.lines, ...dayNote(words, outcome)],
    moved: [daily.moved],
    button: (label, ...values) => button(label, 'daily-puzzle', channel, user, ...values),
  };
}

/** Skipping cannot be taken back and costs the day's win, so it stays in the menu. */
function playing(words: Words, outcome: PuzzlesOutcome): OwnParts {
  const { facts, lines, tools, offers } = attemptFrame(words, outcome, outcome.attempt);
  return {
    facts,
    lines: [[{ bold: words.puzzles.goal(outcome.length) }], ...lines],
    tools: outcome.hintsOff ? {} : tools,
    offers: [
      ...offers.map((offer): Offer =>
        'verb' in offer && offer.verb === 'give-up'
          ? { ...offer, style: 'danger' }
          : { ...offer, isProminent: true },
      ),
      ...offersElsewhere(words, outcome),
    ],
  };
}

function afterPuzzle(words: Words, outcome: PuzzlesOutcome): OwnParts {
  const { puzzles, league } = words;
  const { channel, date, ended, day, result } = outcome;
  const solvedOn = ended.at(-1) ?? 0;
  const wasRanked = result?.puzzles?.length === ended.length && !result.struck;
  const verdict =
    wasRanked || solvedOn === 0
      ? puzzles.earned(ended.length, pointsForTry(solvedOn))
      : puzzles.solved(solvedOn);
  const solved = puzzles.solvedOf(solvedIn(ended), PUZZLES_A_DAY);
  const parts = { facts: [solved], tools: {}, headline: solved, detail: solved };
  if (ended.length < PUZZLES_A_DAY) {
    const next = withUseCase(
      button(puzzles.next, 'daily-next', channel, date, String(ended.length)),
      (context) => setNextPuzzle(context, channel, date, ended.length),
    );
    return { ...parts, lines: [[{ bold: verdict }]], offers: [next] };
  }
  return {
    ...parts,
    lines: [
      [{ bold: verdict }],
      ...scoreLines(words, outcome),
      ...('closesAt' in day ? [puzzles.solutionsWait(day.closesAt)] : []),
    ],
    offers: [
      ...shareOffers(words, outcome),
      ...('deal' in day
        ? [button(league.buttons.solution, 'puzzle-solutions', channel, day.deal)]
        : []),
      ...offersElsewhere(words, outcome),
    ],
  };
}

function dayNote({ daily, puzzles }: Words, outcome: PuzzlesOutcome): Line[] {
  const { day, result, ended, attempt, isFresh } = outcome;
  if ('deal' in day) return [[puzzles.closed]];
  if (!result) return [[daily.unranked]];
  if (result.struck) return [[daily.struck]];
  const isStart = ended.length === 0 && attempt.try === 1 && isFresh;
  return isStart ? [[puzzles.rule], puzzles.howItRanks(day.closesAt)] : [];
}
