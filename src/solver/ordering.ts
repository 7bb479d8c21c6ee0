import { DECK, KING } from '../engine/cards.ts';
import { isSwap } from './steps.ts';
import { GROUND, isOpen, type Spot, type Step, type Piles } from './piles.ts';

/** Scores a step: the higher, the sooner it is tried. It affects speed, never a verdict. */
export type Ordering = (piles: Piles, step: Step) => number;

/** Found by trial on deals from 2,000,000 up, which the benchmarks leave alone. */
const WEIGHT = {
  leavesForGood: 1,
  turnsCard: 1.7,
  perHiddenCardBelow: 0.1,
  perRankBelowSeven: 0.1,
  uncoversWanted: 0.6,
  fillsColumn: 1,
  takesRivalsHost: -1,
  buildsUpwards: -2,
  perRankAheadAtHome: -0.3,
  swapDownwards: 0,
  swapUpwards: -4,
  usefulSwap: 1,
};

export function byRuleOfThumb(piles: Piles, step: Step): number {
  const { card, to } = step;
  const uncoversWanted = isWanted(piles, card.below);
  if (isSwap(piles, step)) {
    const swap = to.rank < card.rank ? WEIGHT.swapUpwards : WEIGHT.swapDownwards;
    return swap + (uncoversWanted ? WEIGHT.usefulSwap : 0);
  }
  return leaving(card) + landing(piles, card, to) + (uncoversWanted ? WEIGHT.uncoversWanted : 0);
}

function leaving(card: Spot): number {
  if (!card.misplaced) return 0;
  let score = WEIGHT.leavesForGood + (7 - card.rank) * WEIGHT.perRankBelowSeven;
  if (!card.below.faceUp) score += WEIGHT.turnsCard;
  for (let spot = card.below; spot.rank > 0; spot = spot.below) {
    if (!spot.faceUp) score += WEIGHT.perHiddenCardBelow;
  }
  return score;
}

function landing(piles: Piles, card: Spot, to: Spot): number {
  if (to.id === GROUND) return WEIGHT.fillsColumn;
  if (to === piles.home) {
    const lowest = piles.wanted.reduce((rank, next) => Math.min(rank, next?.rank ?? KING), KING);
    return (card.rank - lowest) * WEIGHT.perRankAheadAtHome;
  }
  const roomForBoth = card.twin && card.hosts.length === 2 && card.hosts.every(isOpen);
  const contested = !roomForBoth && to.guests.some((rival) => rival !== card && rival.misplaced);
  return (
    (contested ? WEIGHT.takesRivalsHost : 0) + (to.rank < card.rank ? WEIGHT.buildsUpwards : 0)
  );
}

/** Whether a foundation or a face-up card is waiting for it. */
function isWanted(piles: Piles, spot: Spot): boolean {
  if (!spot.faceUp) return false;
  if (piles.wanted.includes(spot)) return true;
  return spot.guests.some((guest) => guest.misplaced && guest.faceUp && guest !== spot.above);
}

/** How far the last move of a line is scored below its first. A search adds noise of up to 1. */
const LINE_SPAN = 2;

/** Tries cards in the order in which they first moved, or went home, in the win on `won`. */
export function following(won: Piles): Ordering {
  const slot = (piles: Piles, { card, to }: Step): number =>
    card.id * 2 + (to === piles.home ? 1 : 0);
  const lateness = new Float64Array(DECK.length * 2).fill(1.2);
  for (let turn = won.trail.length - 1; turn >= 0; turn--) {
    lateness[slot(won, won.trail[turn] as Step)] = turn / won.trail.length;
  }
  return (piles, step) =>
    isSwap(piles, step)
      ? byRuleOfThumb(piles, step) - LINE_SPAN
      : -LINE_SPAN * (lateness[slot(piles, step)] as number);
}

/** Sorts in place, best first. The lists are so short that this beats `sort` by far. */
export function sortSteps(steps: Step[], scoreOf: (step: Step) => number): Step[] {
  const scores: number[] = [];
  steps.forEach((step, index) => {
    const score = scoreOf(step);
    let at = index;
    for (; at > 0 && (scores[at - 1] as number) < score; at--) {
      scores[at] = scores[at - 1] as number;
      steps[at] = steps[at - 1] as Step;
    }
    scores[at] = score;
    steps[at] = step;
  });
  return steps;
}
