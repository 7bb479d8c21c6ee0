import { columnOf, type Destination } from '../../../src/engine/board.ts';
import type { Card } from '../../../src/engine/cards.ts';
import type { Cards } from './cards.ts';
import { pilesUnder, type Point } from './geometry.ts';
import type { Piles } from './piles.ts';

/** How far a press must travel to become a drag. A finger wobbles more than a mouse. */
const SLACK = { mouse: 4, other: 9 };

export interface DragListener {
  /** False if the card has to stay where it is. */
  lift(card: Card): boolean;
  hover(card: Card, piles: readonly Destination[]): void;
  /** `piles` is empty when the card was put back, or the drag was interrupted. */
  drop(card: Card, piles: readonly Destination[]): void;
}

interface Press {
  readonly pointer: number;
  readonly card: Card;
  readonly start: Point;
  /** Set once it is a drag. */
  load?: readonly Card[];
}

/** Lets a mouse, a finger or a pen carry cards. Returns a function that ends any drag. */
export function enableDragging(piles: Piles, cards: Cards, listener: DragListener): () => void {
  const { table } = piles;
  let press: Press | undefined;
  /** False once the latest press has become a drag or a pinch, or has been cancelled. */
  let isTap = true;

  const offsetOf = ({ start }: Press, event: PointerEvent): Point => ({
    x: event.clientX - start.x,
    y: event.clientY - start.y,
  });

  function pilesAt({ card }: Press, { x, y }: Point): Destination[] {
    const [spot, board] = [cards.spotOf(card), cards.board];
    if (!spot || !board) return [];
    const touched = pilesUnder({ ...spot, x: spot.x + x, y: spot.y + y }, piles.dropAreas());
    const own = columnOf(board, card);
    // Mostly over its own column is a change of mind, unless it is well on the way to another.
    const isPutBack =
      touched[0] === own && Math.abs(x) < spot.width / 2 && !touched.includes('home');
    return isPutBack ? [] : touched.filter((pile) => pile !== own);
  }

  function end(touched: readonly Destination[] = []): void {
    const ended = press;
    press = undefined;
    if (!ended?.load) return;
    cards.release();
    listener.drop(ended.card, touched);
  }

  table.addEventListener('pointerdown', (event) => {
    end();
    // A second finger starts a pinch, which is left to the browser.
    isTap = event.isPrimary;
    if (!event.isPrimary || event.button !== 0) return;
    const card = cards.cardAt(event.target);
    if (card === undefined || cards.loadOf(card).length === 0) return;
    press = { pointer: event.pointerId, card, start: { x: event.clientX, y: event.clientY } };
  });

  table.addEventListener('pointermove', (event) => {
    if (press?.pointer !== event.pointerId) return;
    // A second mouse button is reported as a move, not as a press. It cancels the drag.
    if (event.buttons > 1) {
      isTap = false;
      end();
      return;
    }
    const offset = offsetOf(press, event);
    if (!press.load) {
      const slack = event.pointerType === 'mouse' ? SLACK.mouse : SLACK.other;
      if (Math.hypot(offset.x, offset.y) < slack || !listener.lift(press.card)) return;
      press.load = cards.loadOf(press.card);
      isTap = false;
      table.setPointerCapture(event.pointerId);
    }
    cards.hold(press.load, offset);
    listener.hover(press.card, pilesAt(press, offset));
  });

  // Otherwise Chrome takes a quick drag for a fling, and spends the next tap on stopping it.
  table.addEventListener('touchmove', (event) => {
    if (press?.load && event.cancelable) event.preventDefault();
  });

  addEventListener('pointerup', (event) => {
    if (press?.pointer === event.pointerId) end(pilesAt(press, offsetOf(press, event)));
  });
  addEventListener('pointercancel', (event) => {
    if (press?.pointer === event.pointerId) end();
  });
  table.addEventListener('contextmenu', (event) => {
    if (!isTap) event.preventDefault();
  });
  addEventListener('blur', () => end());
  // The click that follows a drag is not a tap. One from a keyboard has no `detail`.
  table.addEventListener(
    'click',
    (event) => {
      if (!isTap && event.detail > 0) event.stopPropagation();
    },
    { capture: true },
  );
  return end;
}
