import { GROUND, isOpen, isPlaced, move, type Spot, type Step, type Piles } from './piles.ts';

/*
 * Twin swaps. In Yukon a 7♥ that is placed on the 8♠ may hop to an open 8♣ and back. Such swaps
 * flood a search, so with `mergeTwins` it never branches on them: it hashes all positions
 * that differ only by swaps alike, and `takeStep` makes whichever swaps a step needs.
 *
 * Why that is sound: any two such positions can reach each other. Of the cards that sit
 * differently, take the one that is lowest in its pile in the second position. All that is under
 * its host there is already in place, so the host is not in the card's own pile, and the swap is
 * legal. Repeat. Russian has one host to a card, hence no swaps. In Alaska a host is shared with a
 * card that has other hosts, so one swap can block another and each is searched as a step.
 */

/**
 * The steps that may be possible; `takeStep` has the last word. Empty columns count as one, and a
 * King is not moved from one to another, because the order of columns never matters.
 */
export function listSteps(piles: Piles): Step[] {
  const steps: Step[] = [];
  for (const card of piles.wanted) {
    if (card && canUncover(card)) steps.push({ card, to: piles.home });
  }
  for (const card of piles.cards) {
    if (card.isHome || !card.faceUp || card.relaxed || (card.twin && !card.misplaced)) continue;
    for (const to of card.hosts) {
      if (!canUncover(to)) continue;
      if (to.id !== GROUND || card.below.id !== GROUND) steps.push({ card, to });
      if (to.id === GROUND) break;
    }
  }
  return steps;
}

/** Whether it takes a card from one host to another: the only kind of move that can be reversed. */
export function isSwap(piles: Piles, { card, to }: Step): boolean {
  return isPlaced(card) && to !== piles.home;
}

/** Plays a step and all that follows by itself. If it returns false, swaps may need undoing. */
export function takeStep(piles: Piles, { card, to }: Step): boolean {
  const ready =
    to === piles.home ? uncover(piles, card) : uncover(piles, to) && separate(piles, to, card);
  if (!ready) return false;
  move(piles, card, to);
  playForced(piles);
  return true;
}

/** Makes every move that cannot do harm, so that the search need not branch on it. */
export function playForced(piles: Piles): void {
  for (let before = -1; piles.trail.length > before;) {
    before = piles.trail.length;
    for (const card of piles.wanted) {
      if (card && isOpen(card) && isSafe(card)) move(piles, card, piles.home);
    }
    for (const card of piles.relaxedCards) {
      if (card.misplaced && card.faceUp && hasRoom(piles, card)) move(piles, card, piles.aside);
    }
  }
}

/** Tries the engine's automatic finish. If it returns false, its moves need undoing. */
export function playFinish(piles: Piles): boolean {
  for (let before = -1; piles.hidden === 0 && piles.trail.length > before;) {
    before = piles.trail.length;
    for (const card of piles.wanted) if (card && isOpen(card)) move(piles, card, piles.home);
  }
  return piles.inPlay === 0;
}

/**
 * Sound because a card that no guest will ever need can only be in the way: a win that leaves it
 * out is still a win with its moves struck out. Without relaxed cards, this is the engine's rule.
 */
function isSafe(card: Spot): boolean {
  for (const guest of card.guests) if (!guest.isHome && !guest.relaxed) return false;
  return true;
}

/** A relaxed card may also use a host that has gone home, so the host need not wait for it. */
function hasRoom(piles: Piles, card: Spot): boolean {
  for (const host of card.hosts) {
    if (host.isHome || (host.above === undefined && separate(piles, host, card))) return true;
  }
  return false;
}

/** The host that `card` could swap to. */
function spareHost(card: Spot): Spot | undefined {
  if (!card.twin || !isPlaced(card)) return undefined;
  for (const host of card.hosts) if (isOpen(host)) return host;
  return undefined;
}

function canUncover(spot: Spot): boolean {
  return !spot.isHome && (spot.above === undefined || spareHost(spot.above) !== undefined);
}

function uncover(piles: Piles, spot: Spot): boolean {
  const guest = spot.above;
  if (!guest) return true;
  const spare = spareHost(guest);
  if (!spare || !separate(piles, spare, guest)) return false;
  move(piles, guest, spare);
  return true;
}

/** Gets `spot` out of the pile that `card` carries, by swaps if need be. False if none would. */
function separate(piles: Piles, spot: Spot, card: Spot): boolean {
  card.visited = ++piles.stamp;
  return reachGround(piles, spot);
}

/** Finds a way down that avoids visited cards, and makes its swaps from the bottom up. */
function reachGround(piles: Piles, spot: Spot): boolean {
  if (spot.rank === 0) return true;
  if (spot.visited === piles.stamp) return false;
  spot.visited = piles.stamp;
  if (reachGround(piles, spot.below)) return true;
  const spare = spareHost(spot);
  if (!spare || !reachGround(piles, spare)) return false;
  move(piles, spot, spare);
  return true;
}
