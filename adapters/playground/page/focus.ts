import { byId } from './dom.ts';

const MOVE = '.move, .hint';

/** Moves the keyboard's focus as one message is redrawn, to where the player goes next. */
export class Focus {
  readonly #message: HTMLElement;
  /** The labels of the buttons that led here, such as Hint or More, for the way back. */
  #trail: string[] = [];

  constructor(message: HTMLElement) {
    this.#message = message;
  }

  /** `isAnswer`: the redraw answers what this player has just done. */
  across(redraw: () => void, isAnswer: boolean): void {
    const before = this.#message.querySelector('.control:focus');
    const isNew = !this.#message.hasChildNodes();
    redraw();
    const hinted = isAnswer ? this.#message.querySelector<HTMLElement>('.hint') : null;
    let next: HTMLElement | null | undefined;
    if (before) {
      next = hinted ?? this.#labelled(before.textContent);
      if (next?.textContent !== before.textContent && isPlain(before))
        this.#trail.push(before.textContent);
      next ??= isAnswer ? this.#after(before) : this.#message;
    } else if (isAnswer && !byId('command', HTMLInputElement).value) {
      next = hinted ?? (isNew && this.#message.querySelector(MOVE) ? this.#message : undefined);
    }
    next?.focus({ preventScroll: true });
  }

  /** Where to go when the pressed button is gone. A second Enter there must lose nothing. */
  #after(pressed: Element): HTMLElement {
    const origin = this.#trail.map((label) => this.#labelled(label)).find(Boolean);
    if (origin) {
      this.#trail = [];
      return origin;
    }
    const move = this.#message.querySelector<HTMLElement>(MOVE);
    if (pressed.matches(MOVE)) return move ?? this.#message;
    // A menu or a question ends with its way back.
    const last = this.#controls().at(-1);
    return !move && last && isPlain(pressed) && isPlain(last) ? last : this.#message;
  }

  #labelled(label: string): HTMLElement | undefined {
    return this.#controls().find((control) => control.textContent === label);
  }

  #controls(): HTMLElement[] {
    return [...this.#message.querySelectorAll<HTMLElement>('.control')];
  }
}

function isPlain(control: Element): boolean {
  return !control.matches(`${MOVE}, .danger`);
}
