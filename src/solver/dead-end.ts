import type { Card } from '../engine/cards.ts';
import type { Spot, Piles } from './piles.ts';

/** An optimistic game, played with marks on the cards and without moving any. */
interface EasierGame {
  readonly stamp: number;
  /** How many misplaced cards have not been lifted yet. */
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
export function isDeadEnd(piles: Piles): boolean {
  const game: EasierGame = { stamp: ++piles.stamp, stuck: piles.misplaced, waiting: [] };
  for (const card of piles.wanted) if (card) card.due = game.stamp;
  for (const ground of piles.grounds) if (!ground.above) expose(game, ground);
  for (const card of piles.cards) if (!card.above && !card.isHome) expose(game, card);
  for (let progress = true; progress && game.stuck > 0;) {
    progress = false;
    for (const card of game.waiting) progress = tryToLift(game, card) || progress;
  }
  return game.stuck > 0;
}

/** The cards that make a position a dead end, since they can never leave their places. */
export function strandedCards(piles: Piles): Card[] {
  if (!isDeadEnd(piles)) return [];
  return piles.cards
    .filter((card) => card.misplaced && card.lifted !== piles.stamp)
    .map(({ id }) => id);
}

function expose(game: EasierGame, spot: Spot): void {
  if (game.stuck === 0) return;
  spot.exposed = game.stamp;
  if (!spot.faceUp) tryToLift(game, spot);
  for (const guest of spot.guests) tryToLift(game, guest);
  if (spot.due === game.stamp) sendHome(game, spot);
}

function sendHome(game: EasierGame, card: Spot): void {
  const { next } = card;
  if (card.lifted !== game.stamp) lift(game, card);
  if (!next || next.due === game.stamp) return;
  next.due = game.stamp;
  if (next.exposed === game.stamp) sendHome(game, next);
}

function tryToLift(game: EasierGame, card: Spot): boolean {
  if (card.lifted === game.stamp || card.isHome) return false;
  if (!card.faceUp && card.exposed !== game.stamp) return false;
  for (const host of card.hosts) {
    const available = host.isHome ? card.relaxed : host.exposed === game.stamp;
    if (!available) continue;
    if (!carries(game, card, host)) {
      lift(game, card);
      return true;
    }
    if (!game.waiting.includes(card)) game.waiting.push(card);
  }
  return false;
}

function lift(game: EasierGame, card: Spot): void {
  card.lifted = game.stamp;
  if (card.misplaced) game.stuck--;
  expose(game, card.below);
}

/** Whether `spot` is in the pile on `card`, and no card between the two can have left. */
function carries(game: EasierGame, card: Spot, spot: Spot): boolean {
  let link = spot;
  while (link !== card && link.rank > 0 && link.lifted !== game.stamp) link = link.below;
  return link === card;
}
