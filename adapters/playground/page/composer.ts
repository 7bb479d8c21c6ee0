import type { Completion, Hints } from '../protocol.ts';
import { byId, element } from './dom.ts';

const NO_HINTS: Hints = { completions: [] };

interface ComposerActions {
  /** Resolves to whether the line reached the bot. */
  say(text: string): Promise<boolean>;
  hints(text: string): Promise<Hints>;
}

/** The command box: a combobox whose list holds the commands, or the ways to go on with one. */
export class Composer {
  readonly #input = byId('command', HTMLInputElement);
  readonly #popup = byId('hints', HTMLElement);
  readonly #usage = byId('usage', HTMLElement);
  readonly #list = byId('completions', HTMLElement);
  readonly #actions: ComposerActions;
  #completions: readonly Completion[] = [];
  /** An index into the completions, or -1. */
  #active = -1;
  /** Counts changes to the list, so that hints that come late can be dropped. */
  #turn = 0;

  constructor(actions: ComposerActions) {
    this.#actions = actions;
    byId('composer', HTMLFormElement).addEventListener('submit', (event) => {
      event.preventDefault();
      void this.#send();
    });
    const menu = byId('menu', HTMLButtonElement);
    menu.addEventListener('click', () => {
      this.#input.focus();
      if (this.#popup.hidden) void this.#ask(this.#input.value);
      else this.#show(NO_HINTS);
    });
    // Pressing these must not take the focus from the box, which would close the list.
    for (const part of [menu, this.#popup]) {
      part.addEventListener('mousedown', (event) => event.preventDefault());
    }
    this.#input.addEventListener('input', () => this.#refresh());
    this.#input.addEventListener('blur', () => this.#show(NO_HINTS));
    this.#input.addEventListener('keydown', (event) => {
      if (!event.isComposing && this.#press(event)) event.preventDefault();
    });
  }

  /** Returns whether the key was used. */
  #press({ key, shiftKey }: KeyboardEvent): boolean {
    const active = this.#completions[this.#active];
    const count = this.#completions.length;
    if (key === 'Escape') this.#show(NO_HINTS);
    else if (key === 'ArrowDown' && count === 0) void this.#ask(this.#input.value);
    else if (key === 'ArrowDown') this.#activate((this.#active + 1) % count);
    else if (key === 'ArrowUp' && count > 0)
      this.#activate((Math.max(this.#active, 0) || count) - 1);
    else if (active && (key === 'Enter' || (key === 'Tab' && !shiftKey))) this.#take(active);
    else return false;
    return true;
  }

  async #send(): Promise<void> {
    const text = this.#input.value;
    if (!text.trim()) return;
    this.#input.value = '';
    this.#show(NO_HINTS);
    // On a phone the keyboard would cover the answer.
    if (matchMedia('(pointer: coarse)').matches) this.#input.blur();
    if (!(await this.#actions.say(text))) this.#input.value ||= text;
  }

  #take({ text }: Completion): void {
    this.#input.value = text;
    this.#show(NO_HINTS);
    this.#refresh();
  }

  #refresh(): void {
    this.#activate(-1);
    if (this.#input.value.trim()) void this.#ask(this.#input.value);
    else this.#show(NO_HINTS);
  }

  async #ask(text: string): Promise<void> {
    const turn = ++this.#turn;
    // Hints are a nicety, and a lost connection is reported elsewhere.
    const hints = await this.#actions.hints(text).catch(() => NO_HINTS);
    if (turn !== this.#turn) return;
    this.#show({ ...hints, completions: hints.completions.filter((each) => each.text !== text) });
  }

  #show({ usage = '', completions }: Hints): void {
    this.#turn++;
    this.#completions = completions;
    this.#usage.textContent = usage;
    this.#list.replaceChildren(...completions.map((each, index) => this.#option(each, index)));
    this.#popup.hidden = !usage && completions.length === 0;
    this.#input.ariaExpanded = String(completions.length > 0);
    this.#activate(-1);
  }

  #option(completion: Completion, index: number): HTMLElement {
    const { label, detail = '' } = completion;
    const option = element('li', '', element('b', '', label), ' ', element('span', '', detail));
    option.id = `completion-${index}`;
    option.role = 'option';
    option.addEventListener('click', () => this.#take(completion));
    return option;
  }

  #activate(index: number): void {
    this.#active = index;
    const options = [...this.#list.children];
    options.forEach((option, place) => (option.ariaSelected = String(place === index)));
    this.#input.setAttribute('aria-activedescendant', options[index]?.id ?? '');
    options[index]?.scrollIntoView({ block: 'nearest' });
  }
}
