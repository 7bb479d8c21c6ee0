import { element, prefersStillness } from './dom.ts';
import type { Box, Point } from './geometry.ts';

// A card's style always holds its final place, and an animation only leads the eye there. So any
// animation can be cancelled at any moment, and no gesture ever has to wait for one.

export const GLIDE_MS = 220;
export const FLIP_MS = 240;
/** Added to the stacking order of cards in the air. */
export const ALOFT = 200;

const EASE = 'cubic-bezier(0.2, 0.7, 0.3, 1)';
const CONFETTI = ['#ffc83d', '#ffffff', '#ff6b6b', '#3fe0ff', '#b9e2cc'];

export function translation({ x, y }: Point): string {
  return `translate(${x}px, ${y}px)`;
}

export function halt(card: HTMLElement): void {
  for (const animation of card.getAnimations()) animation.cancel();
}

/** Where a card is drawn right now, which differs from its style while it glides. */
export function whereNow(card: HTMLElement): Point {
  const { e, f } = new DOMMatrix(getComputedStyle(card).transform);
  return { x: e, y: f };
}

/** Glides to the card's place. Until `delay` is over it lies at `from`, at the height `layer`. */
export function glide(card: HTMLElement, from: Point, layer: number, delay: number): void {
  if (prefersStillness()) return;
  const timing = { duration: GLIDE_MS, delay, easing: EASE, fill: 'backwards' } as const;
  card.animate({ transform: [translation(from), card.style.transform] }, timing);
  // Apart from the glide, which the browser can then run off the main thread.
  const aloft = ALOFT + Number(card.style.zIndex);
  card.animate({ zIndex: [aloft, aloft] }, { duration: GLIDE_MS, delay });
  if (delay > 0) card.animate({ zIndex: [layer, layer] }, delay);
}

/** A card that is still on its way lands at `stop` first, and does not wait in mid-air. */
export function glideOn(
  card: HTMLElement,
  from: Point,
  stop: Point & { readonly layer: number },
  delay: number,
): void {
  glide(card, delay > 0 ? stop : from, stop.layer, delay);
  if (delay === 0 || prefersStillness()) return;
  const transform = [translation(from), translation(stop)];
  card.animate({ transform }, { duration: Math.min(delay, GLIDE_MS), easing: EASE });
}

/** Flies in from the dealer's hand, as a whole card even if it will end up covered. */
export function dealOut(card: HTMLElement, hand: Point, delay: number): void {
  if (prefersStillness()) return;
  glide(card, hand, 0, delay);
  const whole = 'var(--height, var(--whole))';
  card.animate({ height: [whole, whole] }, delay + 2 * GLIDE_MS);
}

/** Closes up or spreads out within a column, without leaving the table. */
export function slide(card: HTMLElement, from: Point): void {
  if (prefersStillness()) return;
  const transform = [translation(from), card.style.transform];
  card.animate({ transform }, { duration: GLIDE_MS, easing: EASE });
}

/** Shows the card's back until `delay` is over, then turns it face up. */
export function turnOver(card: HTMLElement, delay: number): void {
  if (prefersStillness()) return;
  const cover = element('span', 'cover');
  card.append(cover);
  const remove = (): void => cover.remove();
  cover.animate({ opacity: [1, 1] }, delay + FLIP_MS / 2).finished.then(remove, remove);
  const transform = ['scale(1)', 'scale(0, 1.06)', 'scale(1)'];
  card.animate(
    { transform },
    { duration: FLIP_MS, delay, easing: 'ease-in-out', composite: 'add' },
  );
}

export function shake(card: HTMLElement): void {
  if (prefersStillness()) return;
  card.animate({ translate: ['0px', '-4px', '4px', '-3px', '2px', '0px'] }, 280);
}

/** The cards leave the foundations, wheel around the table and return, under confetti. */
export function celebrate(cards: readonly HTMLElement[], table: HTMLElement, area: Box): void {
  if (prefersStillness()) return;
  const [width, height] = [cards[0]?.offsetWidth ?? 0, cards[0]?.offsetHeight ?? 0];
  const [across, down] = [(area.width - width) / 2, (area.height - height) / 2];
  cards.forEach((card, index) => {
    const wheel = Array.from({ length: 25 }, (_, step) => {
      const angle = -Math.PI / 2 + (step / 24) * 2 * Math.PI;
      const x = area.x + across * (1 + 0.94 * Math.cos(angle));
      const y = area.y + down * (1 + 0.94 * Math.sin(angle));
      return {
        offset: 0.1 + step / 30,
        transform: `${translation({ x, y })} rotate(${step * 15}deg)`,
      };
    });
    const home = card.style.transform;
    const frames = [
      { transform: `${home} rotate(0)` },
      ...wheel,
      { transform: `${home} rotate(1turn)` },
    ];
    card.animate(frames, { duration: 3600, delay: (cards.length - index) * 55 });
  });
  for (let piece = 0; piece < 70; piece++) {
    const paper = element('span', 'confetti');
    paper.style.background = CONFETTI[piece % CONFETTI.length] ?? '';
    table.append(paper);
    const x = Math.random() * table.clientWidth;
    const end = { x: x + (Math.random() - 0.5) * 160, y: table.clientHeight + 20 };
    const spin = `rotate3d(1, ${Math.random()}, 0.4, ${3 + Math.random() * 4}turn)`;
    const transform = [
      `${translation({ x, y: -20 })} rotate3d(1, 0, 0, 0turn)`,
      `${translation(end)} ${spin}`,
    ];
    const timing = { duration: 2200 + Math.random() * 1800, delay: Math.random() * 1800 };
    paper.animate({ transform }, timing).onfinish = () => paper.remove();
  }
}
