import type { Line } from '../../contract/view.ts';
import type { Words } from '../../words/index.ts';
import { isCorrection } from '../review-moments.ts';
import type { GameReview, ReviewMoment, ReviewStep } from '../review.ts';
import { flawSentence, percentOf, purposeLine } from './reasons.ts';

/** The chart in words names the chance at about this many evenly spaced moves. */
const CHART_STOPS = 6;
const SLIPS_NAMED = 3;

/** The player's accuracy, and what the face-down cards say of the game. */
export function summaryLine(words: Words, game: GameReview): Line {
  const { review } = words;
  const { accuracy, hindsight } = game;
  const sentences = [
    ...accuracySentences(words, game),
    ...('move' in hindsight ? [review.hindsight[hindsight.found](hindsight.move)] : []),
    ...('move' in hindsight || hindsight.found === 'won'
      ? []
      : [review.hindsight[hindsight.found]]),
  ];
  const lead = accuracy === undefined ? review.noAccuracy : { bold: review.accuracy(accuracy) };
  return [lead, ...sentences.map((sentence) => ` ${sentence}`)];
}

/** Accounts for the accuracy, unless the review's mistakes do that. */
function accuracySentences({ review }: Words, game: GameReview): string[] {
  const { accuracy, isSound, moments } = game;
  if (accuracy === undefined || moments.some(({ kind }) => kind === 'mistake')) return [];
  const slips = game.slips
    .map(({ number, before, after }) => ({
      number,
      before: percentOf(before),
      after: percentOf(after),
    }))
    .filter(({ before, after }) => before > after);
  if (accuracy < 100 && slips.length > 0) {
    const named = slips.slice(0, SLIPS_NAMED).sort((a, b) => a.number - b.number);
    return [review.slips(named, slips.length - named.length)];
  }
  const namesNone = moments.every(({ kind }) => kind !== 'unlucky-card' && kind !== 'punished');
  return namesNone ? [isSound ? review.noMistakes : review.noClearMistake] : [];
}

/** Short enough for a button. */
export function momentLabel({ review: { labels } }: Words, moment: ReviewMoment): string {
  if (moment.kind === 'mistake') return labels.mistake(moment.number);
  if (moment.kind === 'slip') return labels.slip(moment.number);
  if (moment.kind === 'low-point') return labels.lowPoint(moment.number);
  if (moment.kind !== 'last-chance') return labels.badLuck(moment.number);
  return moment.played ? labels.lastChance(moment.number) : labels.end;
}

/** What happened at a moment, and why. */
export function momentLines(words: Words, moment: ReviewMoment): Line[] {
  const lines = explanation(words, moment);
  return moment.wasLost ? [...lines, [words.review.alreadyLost]] : lines;
}

/** What happened at a move that is not one of the moments. */
export function stepLines({ review, cards }: Words, step: ReviewStep): Line[] {
  const { board, played, turned, wasHelped, wasLost } = step;
  const say = wasHelped ? review.helpedMove : review.ownMove;
  return [
    ...(played ? [[say(cards.move(board, played.move), percentOf(played.chance))]] : []),
    ...(turned.length > 0 ? [[review.turnsUp(turned)]] : []),
    ...(wasLost ? [[review.alreadyLost]] : []),
  ];
}

/** For Show me: the moves of the better line, and then the cards that it turns. */
export function betterLineText({ review, cards }: Words, moment: ReviewMoment): Line[] {
  const turns = moment.betterLine.flatMap(({ last }) => last ?? []);
  const moves = turns.map(({ from, move }) => cards.move(from, move));
  const turned = turns.flatMap((turn) => turn.turned);
  const label = isCorrection(moment) ? review.better : review.wouldHaveWon;
  return [
    [{ bold: label }, ` ${review.line(moves)}`],
    ...(turned.length > 0 ? [[review.turnsUp(turned)]] : []),
  ];
}

/** The chart, for whoever cannot see it. */
export function chartSentence({ review }: Words, { chances, moments }: GameReview): string {
  const last = chances.length - 1;
  const step = Math.ceil(last / CHART_STOPS);
  const isStop = (move: number): boolean =>
    move === last || move % step === 0 || moments.some(({ number }) => number === move);
  const [start = 0, ...later] = chances.map(percentOf);
  const stops = later.map((percent, index) => ({ move: index + 1, percent }));
  return review.chartInWords(
    start,
    stops.filter(({ move }) => isStop(move)),
  );
}

function explanation(words: Words, moment: ReviewMoment): Line[] {
  const { review, cards } = words;
  const { board, number } = moment;
  const why = flawLines(words, moment);
  if (moment.kind === 'last-chance') {
    const better = cards.move(board, moment.better);
    if (!moment.played) return [review.stoppedEarly(better)];
    return [review.lastChance(number, cards.move(board, moment.played), better), ...why];
  }

  const played = cards.move(board, moment.played);
  const before = percentOf(moment.before);
  if (moment.kind === 'low-point') return [review.lowPoint(number, played, before)];
  const after = percentOf(moment.after);
  if (moment.kind === 'unlucky-card')
    return [review.unluckyCard(number, played, moment.cards, before, after), ...why];
  const better = purposeLine(words, board, moment.better, moment.reason);
  if (isCorrection(moment)) {
    // The chart shows the chance once the cards have turned, so the words must get there too.
    const { turned } = moment.sequel;
    const left = percentOf(moment.sequel.chance);
    const sequel =
      turned.length > 0 && left !== after ? [` ${review.thenTurned(turned, left)}`] : [];
    return [
      [...review[moment.kind](number, played, before, after), ...sequel],
      ...why,
      [`${review.better} `, ...better],
    ];
  }
  const turned = moment.cards.length > 0 ? [` ${review.turnedUp(moment.cards)}`] : [];
  return [
    [...review.punished(number, played), ...turned],
    ...why,
    [`${review.wouldHaveWon} `, ...better],
  ];
}

/** A mistake is explained by what the player could see, where that says anything. */
function flawLines(words: Words, moment: ReviewMoment): Line[] {
  const flaw = (isCorrection(moment) ? moment.reason.flaw : undefined) ?? moment.cause;
  return flaw && moment.played ? [[flawSentence(words, moment.board, moment.played, flaw)]] : [];
}
