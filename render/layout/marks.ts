import type { Scene } from '../../src/app/contract/picture.ts';
import { type Destination, isHome, isWon, type Move, sameMove } from '../../src/engine/board.ts';
import { type Card, type Suit, suitOf } from '../../src/engine/cards.ts';
import type { Mark, MoveMark } from '../art/marks.ts';

/** The moves to point out. A move that was both played and the best is marked as played. */
export function markedMoves({ played, hint }: Scene): { move: Move; mark: MoveMark }[] {
  const marked: { move: Move; mark: MoveMark }[] = [];
  if (played) marked.push({ move: played, mark: 'played' });
  if (hint && !(played && sameMove(hint, played))) marked.push({ move: hint, mark: 'hinted' });
  return marked;
}

/** The marks of the moves that land on a column, or on the foundation of `suit`. */
export function landingsAt(scene: Scene, to: Destination, suit?: Suit): MoveMark[] {
  return markedMoves(scene)
    .filter(({ move }) => move.to === to && (to !== 'home' || suitOf(move.card) === suit))
    .map(({ mark }) => mark);
}

/** The mark of a card in a column. A move that is pointed out hides the card's other marks. */
export function markOf({ hint, played, moved, turned, movable }: Scene, card: Card): Mark {
  if (card === played?.card) {
    return card === hint?.card && hint.to !== played.to ? 'played and hinted' : 'played';
  }
  if (card === hint?.card) return 'hinted';
  const canMove = movable?.includes(card);
  if (card === moved) return canMove ? 'moved and movable' : 'moved';
  if (turned?.includes(card)) return canMove ? 'turned and movable' : 'turned';
  return canMove ? 'movable' : 'none';
}

/** A marked card may be buried by those that followed it home, so the top card stands for it. */
export function foundationMark(scene: Scene, suit: Suit): Mark {
  const { board, moved, turned } = scene;
  const isHere = (card: Card | undefined): boolean =>
    card !== undefined && suitOf(card) === suit && isHome(board.home, card);
  const [landing] = landingsAt(scene, 'home', suit);
  if (landing) return landing;
  if (isWon(board.home)) return 'none';
  if (isHere(moved)) return 'moved';
  return turned?.some(isHere) ? 'turned' : 'none';
}
