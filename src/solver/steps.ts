import { GROUND, isOpen, isSeated, move, type Spot, type Step, type Table } from './table.ts';

/*
 * Twin swaps. In Yukon a 7♥ that is seated on the 8♠ may hop to an open 8♣ and back. Such swaps
 * flood a search, so a table with `mergeTwins` never branches on them: it hashes all positions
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
export function listSteps(table: Table): Step[] {
  const steps: Step[] = [];
  for (const card of table.wanted) {
    if (card && canUncover(card)) steps.push({ card, to: table.home });
  }
  for (const card of table.cards) {
    if (card.isHome || !card.faceUp || card.relaxed || (card.twin && !card.unmoved)) continue;
    for (const to of card.hosts) {
      if (!canUncover(to)) continue;
      if (to.id !== GROUND || card.below.id !== GROUND) steps.push({ card, to });
      if (to.id === GROUND) break;
    }
  }
  return steps;
}

/** Whether it takes a card from one host to another: the only kind of move that can be reversed. */
export function isSwap(table: Table, { card, to }: Step): boolean {
  return isSeated(card) && to !== table.home;
}

/** Plays a step and all that follows by itself. If it returns false, swaps may need undoing. */
export function takeStep(table: Table, { card, to }: Step): boolean {
  const ready =
    to === table.home ? uncover(table, card) : uncover(table, to) && separate(table, to, card);
  if (!ready) return false;
  move(table, card, to);
  playForced(table);
  return true;
}

/** Makes every move that cannot do harm, so that the search need not branch on it. */
export function playForced(table: Table): void {
  for (let before = -1; table.trail.length > before;) {
    before = table.trail.length;
    for (const card of table.wanted) {
      if (card && isOpen(card) && isSafe(card)) move(table, card, table.home);
    }
    for (const card of table.relaxedCards) {
      if (card.unmoved && card.faceUp && hasRoom(table, card)) move(table, card, table.aside);
    }
  }
}

/** Tries the engine's automatic finish. If it returns false, its moves need undoing. */
export function playFinish(table: Table): boolean {
  for (let before = -1; table.hidden === 0 && table.trail.length > before;) {
    before = table.trail.length;
    for (const card of table.wanted) if (card && isOpen(card)) move(table, card, table.home);
  }
  return table.inPlay === 0;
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
function hasRoom(table: Table, card: Spot): boolean {
  for (const host of card.hosts) {
    if (host.isHome || (host.above === undefined && separate(table, host, card))) return true;
  }
  return false;
}

/** The host that `card` could swap to. */
function spareHost(card: Spot): Spot | undefined {
  if (!card.twin || !isSeated(card)) return undefined;
  for (const host of card.hosts) if (isOpen(host)) return host;
  return undefined;
}

function canUncover(spot: Spot): boolean {
  return !spot.isHome && (spot.above === undefined || spareHost(spot.above) !== undefined);
}

function uncover(table: Table, spot: Spot): boolean {
  const guest = spot.above;
  if (!guest) return true;
  const spare = spareHost(guest);
  if (!spare || !separate(table, spare, guest)) return false;
  move(table, guest, spare);
  return true;
}

/** Gets `spot` out of the pile that `card` carries, by swaps if need be. False if none would. */
function separate(table: Table, spot: Spot, card: Spot): boolean {
  card.visited = ++table.stamp;
  return reachGround(table, spot);
}

/** Finds a way down that avoids visited cards, and makes its swaps from the bottom up. */
function reachGround(table: Table, spot: Spot): boolean {
  if (spot.rank === 0) return true;
  if (spot.visited === table.stamp) return false;
  spot.visited = table.stamp;
  if (reachGround(table, spot.below)) return true;
  const spare = spareHost(spot);
  if (!spare || !reachGround(table, spare)) return false;
  move(table, spot, spare);
  return true;
}
