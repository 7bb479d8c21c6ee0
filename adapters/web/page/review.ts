import type {
  BetterLine,
  BoardState,
  Layout,
  Offer,
  Phrase,
  Review,
  ReviewStep,
} from '../../../src/app/contract/web.ts';
import { type Move, sameMove } from '../../../src/engine/board.ts';
import { Chart } from './chart.ts';
import { button, byId, element, offerButtons, paragraph, percent } from './dom.ts';

/** How long Show me points at each move before playing it. */
const LINE_STEP_MS = 1300;

/** A board that a review shows in place of the game. */
export interface ReviewedBoard extends Layout {
  readonly played?: Move;
  readonly marked?: Move;
  /** The turn that leads to it, if it is to be played before the player's eyes. */
  readonly turn?: BoardState['turn'];
}

export interface ReviewListener {
  draw(board: ReviewedBoard): void;
  speak(...sentences: (string | Phrase)[]): void;
  choose(offer: Offer): void;
}

/** The controls of a review, which step through a game's moves. */
export class ReviewPanel {
  /** For the sheet's heading. */
  readonly stepper: HTMLElement;
  readonly content: readonly HTMLElement[];
  readonly #review: Review;
  readonly #listener: ReviewListener;
  readonly #chart: Chart;
  readonly #previous = button('', () => this.#go(this.#at - 1), 'step previous');
  readonly #next = button('', () => this.#go(this.#at + 1), 'step next');
  readonly #title = element('span');
  readonly #best = element('div', 'best');
  readonly #text = element('div', 'explanation');
  readonly #offers = element('div', 'row');
  #at = -1;
  #lineTimer: number | undefined;

  constructor(review: Review, listener: ReviewListener) {
    const { labels, summary } = review;
    this.#review = review;
    this.#listener = listener;
    this.#chart = new Chart(review, (at) => this.#go(at));
    this.#previous.ariaLabel = this.#previous.title = labels.previous;
    this.#next.ariaLabel = this.#next.title = labels.next;
    this.#best.role = 'group';
    this.#best.ariaLabel = labels.best;
    this.stepper = element('div', 'stepper', this.#previous, this.#title, this.#next);
    this.content = [paragraph(summary), this.#chart.figure, this.#best, this.#text, this.#offers];
  }

  open(): void {
    byId('sheet').onkeydown = (event) => this.#press(event);
    this.#go(this.#review.opensAt);
  }

  close(): void {
    byId('sheet').onkeydown = null;
    clearTimeout(this.#lineTimer);
  }

  /** With the focus in the sheet, the arrows step through the game and not through the cards. */
  #press(event: KeyboardEvent): void {
    const at = this.#at;
    const [back, on] = [at - 1, at + 1];
    const isSlider = event.target instanceof HTMLInputElement;
    const targets: Partial<Record<string, number>> = {
      ArrowLeft: back,
      ArrowRight: on,
      Home: 0,
      End: Infinity,
      ...(isSlider && { ArrowDown: back, ArrowUp: on }),
    };
    const target = targets[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    this.#go(target);
  }

  #go(wanted: number): void {
    const { steps } = this.#review;
    const at = Math.max(0, Math.min(steps.length - 1, wanted));
    const step = steps[at];
    if (!step || at === this.#at) return;
    this.#at = at;
    this.#chart.show(at);
    this.#title.textContent = step.title;
    // Not `disabled`, which would throw the focus away at either end.
    this.#previous.ariaDisabled = String(at === 0);
    this.#next.ariaDisabled = String(at === steps.length - 1);
    const losesFocus = [this.#best, this.#offers].some((row) => row.matches(':focus-within'));
    this.#best.replaceChildren(...step.best.map((rated) => this.#moveButton(step, rated)));
    const { line } = step;
    this.#offers.replaceChildren(
      ...(line ? [button(this.#review.labels.showMe, () => this.#showLine(step, line))] : []),
      ...offerButtons(step.offers, (offer) => this.#listener.choose(offer)),
    );
    if (losesFocus) byId('sheet').focus();
    this.#mark(step, step.marked);
    this.#listener.speak(step.title, step.spokenText);
  }

  #moveButton(step: ReviewStep, rated: ReviewStep['best'][number]): HTMLElement {
    const { move, label, spoken, chance } = rated;
    const wasPlayed = step.played && sameMove(step.played, move);
    const made = button('', () => this.#mark(step, move), wasPlayed ? 'was-played' : '');
    made.append(element('span', 'move', label), ' ', element('strong', 'move', percent(chance)));
    made.ariaLabel = `${spoken}, ${percent(chance)}`;
    return made;
  }

  /** Shows a step's own board and words, and points out one move. */
  #mark(step: ReviewStep, marked: Move | undefined): void {
    clearTimeout(this.#lineTimer);
    step.best.forEach(({ move }, index) => {
      const isMarked = marked !== undefined && sameMove(move, marked);
      this.#best.children[index]?.setAttribute('aria-pressed', String(isMarked));
    });
    this.#text.replaceChildren(paragraph(step.text));
    this.#listener.draw({ ...step, marked });
  }

  #showLine(step: ReviewStep, { turns, text, spokenText }: BetterLine): void {
    this.#mark({ ...step, played: undefined, text }, turns[0]?.move);
    this.#listener.speak(spokenText);
    const playSoon = (index: number): void => {
      const turn = turns[index];
      if (!turn) return;
      this.#lineTimer = setTimeout(() => {
        this.#listener.draw({ ...turn, marked: turns[index + 1]?.move });
        playSoon(index + 1);
      }, LINE_STEP_MS);
    };
    playSoon(0);
  }
}
