import type { Spot, Table } from './table.ts';

/** An optimistic game, played with marks on the cards and without moving any. */
interface Dream {
  readonly stamp: number;
  /** How many unmoved cards have not been lifted yet. */
  stuck: number;
  /** Cards that found an exposed host in their own pile, which may yet be carried off. */
  readonly waiting: Spot[];
}

/**
 * Plays a game in which a card, once exposed, stays exposed for ever: it takes any number of
 * guests, even after going home. If some card can never leave its place even then, it is lost.
 *
 * Why that is sound, under any rules: go through a real win move by move. Whatever it exposes,
 * lifts or sends home has by then been marked so here, since each mark needs no more than the real
 * move does and none is ever taken back. And a real win lifts every card.
 */
export function isDeadEnd(table: Table): boolean {
  const dream: Dream = { stamp: ++table.stamp, stuck: table.unmoved, waiting: [] };
  for (const card of table.wanted) if (card) card.due = dream.stamp;
  for (const ground of table.grounds) if (!ground.above) expose(dream, ground);
  for (const card of table.cards) if (!card.above && !card.isHome) expose(dream, card);
  for (let progress = true; progress && dream.stuck > 0;) {
    progress = false;
    for (const card of dream.waiting) progress = tryToLift(dream, card) || progress;
  }
  return dream.stuck > 0;
}

function expose(dream: Dream, spot: Spot): void {
  if (dream.stuck === 0) return;
  spot.exposed = dream.stamp;
  if (!spot.faceUp) tryToLift(dream, spot);
  for (const guest of spot.guests) tryToLift(dream, guest);
  if (spot.due === dream.stamp) sendHome(dream, spot);
}

function sendHome(dream: Dream, card: Spot): void {
  const { next } = card;
  if (card.lifted !== dream.stamp) lift(dream, card);
  if (!next || next.due === dream.stamp) return;
  next.due = dream.stamp;
  if (next.exposed === dream.stamp) sendHome(dream, next);
}

function tryToLift(dream: Dream, card: Spot): boolean {
  if (card.lifted === dream.stamp || card.isHome) return false;
  if (!card.faceUp && card.exposed !== dream.stamp) return false;
  for (const host of card.hosts) {
    const available = host.isHome ? card.relaxed : host.exposed === dream.stamp;
    if (!available) continue;
    if (!carries(dream, card, host)) {
      lift(dream, card);
      return true;
    }
    if (!dream.waiting.includes(card)) dream.waiting.push(card);
  }
  return false;
}

function lift(dream: Dream, card: Spot): void {
  card.lifted = dream.stamp;
  if (card.unmoved) dream.stuck--;
  expose(dream, card.below);
}

/** Whether `spot` is in the pile on `card`, and no card between the two can have left. */
function carries(dream: Dream, card: Spot, spot: Spot): boolean {
  let link = spot;
  while (link !== card && link.rank > 0 && link.lifted !== dream.stamp) link = link.below;
  return link === card;
}
