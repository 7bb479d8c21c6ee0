import type { Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { GROUND, HOME, isOpen, move, type Step, type Piles } from './piles.ts';

/** A move that names its target and not a column, so it holds in any order of columns. */
export interface Link {
  readonly card: Card;
  readonly onto: Card | 'empty' | 'home';
}

/** A position, and a line that takes every one of its cards home. */
export interface Win {
  readonly position: Position;
  readonly rules: Rules;
  readonly line: readonly Link[];
}

/** Every move played so far, the forced ones included. */
export function lineOf(piles: Piles): Link[] {
  return piles.trail.map(linkOf);
}

function linkOf({ card, to }: Step): Link {
  if (to.id === HOME) return { card: card.id, onto: 'home' };
  return { card: card.id, onto: to.id === GROUND ? 'empty' : to.id };
}

export function playLink(piles: Piles, link: Link): void {
  const card = piles.cards.find(({ id }) => id === link.card);
  const wanted = link.onto === 'empty' ? GROUND : link.onto;
  const to =
    wanted === 'home' ? piles.home : card?.hosts.find((host) => host.id === wanted && isOpen(host));
  if (!card || !to) throw new Error('The line does not fit the position');
  move(piles, card, to);
}
