import { type Board, columnOf } from '../../../src/engine/board.ts';
import type { Card } from '../../../src/engine/cards.ts';
import type { Cards } from './cards.ts';
import type { Marks } from './marks.ts';

export interface KeyListener {
  /** The cards that can move, in the order that the board reads. */
  movable(): readonly Card[];
  use(tool: 'undo' | 'redo' | 'hint' | 'help'): void;
  cancel(): void;
}

const TOOLS = { u: 'undo', z: 'undo', r: 'redo', y: 'redo', h: 'hint', '?': 'help' } as const;
const ARROWS: Partial<Record<string, { across: number; down: number }>> = {
  ArrowLeft: { across: -1, down: 0 },
  ArrowRight: { across: 1, down: 0 },
  ArrowUp: { across: 0, down: -1 },
  ArrowDown: { across: 0, down: 1 },
};

/** The board is one stop for Tab, and these keys move within it. Enter and Space are a tap. */
export class Keyboard {
  readonly #cards: Cards;
  readonly #marks: Marks;
  readonly #listener: KeyListener;
  #current: Card | undefined;

  constructor(cards: Cards, marks: Marks, listener: KeyListener) {
    this.#cards = cards;
    this.#marks = marks;
    this.#listener = listener;
    addEventListener('keydown', (event) => {
      document.body.classList.add('keys');
      if (!document.querySelector('dialog[open]') && this.#press(event)) event.preventDefault();
    });
    addEventListener('pointerdown', () => document.body.classList.remove('keys'));
    addEventListener('focusin', ({ target }) => this.#rove(cards.cardAt(target) ?? this.#current));
  }

  focus(card: Card | undefined = this.#current): void {
    if (card !== undefined) this.#cards.face(card).focus();
  }

  /** After a new board: keeps Tab's stop, and the focus, on a card that is still in a column. */
  follow(hadFocus: boolean): void {
    const { board } = this.#cards;
    if (!board) return;
    if (this.#current === undefined || columnOf(board, this.#current) < 0) {
      this.#rove(this.#listener.movable()[0] ?? board.columns.flatMap(({ up }) => up)[0]);
    }
    if (hadFocus && this.#marks.chosen === undefined) this.focus();
  }

  #rove(card: Card | undefined): void {
    if (this.#current !== undefined) this.#cards.face(this.#current).tabIndex = -1;
    if (card !== undefined) this.#cards.face(card).tabIndex = 0;
    this.#current = card;
  }

  /** True if the key was ours. */
  #press(event: KeyboardEvent): boolean {
    const { board } = this.#cards;
    // A Cyrillic or Japanese keyboard has the letters in the same places.
    const isLatin = /^[ -~]+$/.test(event.key);
    const key = (isLatin ? event.key : event.code.replace('Key', '')).toLowerCase();
    const isShortcut = event.ctrlKey || event.metaKey;
    if (!board || event.altKey || (isShortcut && key !== 'z' && key !== 'y')) return false;
    // By position as well, since some layouts need Shift for a digit.
    const digit = /^(?:Digit|Numpad)?([0-7])$/.exec(/^\d$/.test(key) ? key : event.code)?.[1];
    const arrow = ARROWS[event.key];
    if (key in TOOLS) {
      this.#listener.use(key === 'z' && event.shiftKey ? 'redo' : TOOLS[key as keyof typeof TOOLS]);
    } else if (key === 'escape') this.#listener.cancel();
    else if (this.#marks.chosen !== undefined) return this.#pickTarget(digit, arrow);
    else if (arrow) this.#step(board, arrow);
    else if (key === 'n') this.#cycle(this.#listener.movable(), event.shiftKey ? -1 : 1);
    else if (digit) this.#enterColumn(board, Number(digit) - 1);
    else return false;
    return true;
  }

  #pickTarget(digit: string | undefined, arrow: (typeof ARROWS)[string]): boolean {
    const targets = [...this.#marks.targets.keys()];
    if (arrow) {
      const at = targets.findIndex((target) => target === document.activeElement);
      targets.at((at + arrow.across + arrow.down) % targets.length)?.focus();
    } else targets.find((target) => target.dataset.key === digit)?.click();
    return arrow !== undefined || digit !== undefined;
  }

  #focused(): Card | undefined {
    return this.#cards.cardAt(document.activeElement);
  }

  #cycle(among: readonly Card[], step: number): void {
    const at = among.findIndex((card) => card === this.#focused());
    this.focus(among.at(at < 0 ? Math.min(0, step) : (at + step) % among.length));
  }

  #enterColumn(board: Board, index: number): void {
    const up = board.columns[index]?.up ?? [];
    const movable = up.filter((card) => this.#listener.movable().includes(card));
    this.#cycle(movable.length > 0 ? movable : up.slice(-1), 1);
  }

  #step(board: Board, { across, down }: { across: number; down: number }): void {
    const card = this.#focused();
    const piles = board.columns.map(({ up }) => up).filter((up) => up.length > 0);
    const at = piles.findIndex((up) => card !== undefined && up.includes(card));
    if (card === undefined || at < 0) {
      this.focus(piles[0]?.at(-1));
      return;
    }
    if (down) {
      this.#cycle(piles[at] ?? [], down);
      return;
    }
    const distance = (other: Card): number =>
      Math.abs((this.#cards.spotOf(other)?.y ?? 0) - (this.#cards.spotOf(card)?.y ?? 0));
    const beside = [...(piles.at((at + across) % piles.length) ?? [])];
    this.focus(beside.sort((a, b) => distance(a) - distance(b))[0]);
  }
}
