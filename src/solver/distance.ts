import type { Spot, Piles } from './piles.ts';

/** Clicks that each feature tends to cost, fitted on deals from 3,000,000 up. */
const CLICKS = {
  misplacedCard: 0.35,
  onLowerCard: 0.35,
  hiddenStackSquared: 0.05,
  hiddenRankAboveSeven: 0.04,
  readyToTurnCard: -0.3,
  readyToMove: -0.1,
  cardInPlay: 0.01,
};

/** A guess at how far a win is, good only for comparing positions of one game. */
export function distance(piles: Piles): number {
  let clicks = piles.misplaced * CLICKS.misplacedCard + piles.inPlay * CLICKS.cardInPlay;
  for (const ground of piles.grounds) {
    let hidden = 0;
    let top = ground;
    for (let card = ground.above; card; card = card.above) {
      if (top.rank > 0 && card.rank > top.rank) clicks += CLICKS.onLowerCard;
      if (!card.faceUp) {
        hidden++;
        clicks += (card.rank - 7) * CLICKS.hiddenRankAboveSeven;
      }
      top = card;
    }
    clicks += hidden * hidden * CLICKS.hiddenStackSquared + readiness(top);
  }
  return clicks;
}

function readiness(host: Spot): number {
  let best = 0;
  for (const guest of host.guests) {
    if (!guest.faceUp || !guest.misplaced) continue;
    best = Math.min(best, guest.below.faceUp ? CLICKS.readyToMove : CLICKS.readyToTurnCard);
  }
  return best;
}
