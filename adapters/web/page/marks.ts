import type { LegalMove } from '../../../src/app/contract/web.ts';
import type { Destination, Move } from '../../../src/engine/board.ts';
import { type Card, suitOf } from '../../../src/engine/cards.ts';
import type { Cards } from './cards.ts';
import { element } from './dom.ts';
import type { Box } from './geometry.ts';
import { translation } from './motion.ts';
import type { Piles } from './piles.ts';

/** What is pointed out on the table: a chosen card with its targets, a hint, and a likely drop. */
export class Marks {
  readonly #piles: Piles;
  readonly #cards: Cards;
  readonly #landing = element('span', 'landing');
  readonly #drop = element('span', 'drop');
  #targets = new Map<HTMLButtonElement, LegalMove>();
  #hint: Move | undefined;

  constructor(piles: Piles, cards: Cards) {
    this.#piles = piles;
    this.#cards = cards;
    this.#landing.hidden = this.#drop.hidden = true;
    this.#landing.ariaHidden = 'true';
    piles.table.append(this.#landing, this.#drop);
  }

  /** The buttons that play the chosen card, each with its move. */
  get targets(): ReadonlyMap<HTMLButtonElement, LegalMove> {
    return this.#targets;
  }

  get chosen(): Card | undefined {
    return [...this.#targets.values()][0]?.card;
  }

  get hint(): Move | undefined {
    return this.#hint;
  }

  /** Offers one card's moves. With none, takes the offer back. */
  choose(moves: readonly LegalMove[]): void {
    for (const target of this.#targets.keys()) target.hidden = true;
    this.#targets = new Map(
      moves.map((move) => [this.#piles.of(move.to, suitOf(move.card)).target, move]),
    );
    this.redraw();
  }

  showHint(move: Move | undefined): void {
    this.#hint = move;
    this.redraw();
  }

  showDrop(card: Card, to: Destination | undefined): void {
    cover(this.#drop, to === undefined ? undefined : this.#cards.landing(card, to));
  }

  redraw(): void {
    const { chosen, hint } = this;
    this.#cards.mark('chosen', chosen === undefined ? [] : this.#cards.loadOf(chosen));
    this.#cards.mark('hinted', hint ? [hint.card] : []);
    cover(
      this.#landing,
      hint && chosen === undefined ? this.#cards.landing(hint.card, hint.to) : undefined,
    );
    for (const [target, move] of this.#targets) {
      target.ariaLabel = move.spoken;
      // The key that picks it.
      target.dataset.key = move.to === 'home' ? '0' : String(move.to + 1);
      cover(target, this.#cards.landing(move.card, move.to));
    }
  }
}

function cover(mark: HTMLElement, box: Box | undefined): void {
  mark.hidden = !box;
  if (!box) return;
  mark.style.transform = translation(box);
  mark.style.height = `${box.height}px`;
}
