/** This close to the end, the reader counts as following the chat. */
const NEAR_END_PX = 40;

/** Holds one message in view while the chat changes around it, until the reader scrolls. */
export class Scroller {
  readonly #viewport: HTMLElement;
  readonly #onScroll: () => void;
  #held: HTMLElement | undefined;
  /** Where the page was last seen or put. Anywhere else is the reader's doing. */
  #top = 0;

  constructor(viewport: HTMLElement, content: HTMLElement, onScroll: () => void) {
    this.#viewport = viewport;
    this.#onScroll = onScroll;
    viewport.addEventListener('scroll', () => this.noteScroll());
    const observer = new ResizeObserver(() => this.hold());
    observer.observe(viewport);
    observer.observe(content);
  }

  /** A scroll event comes late, so call this before the page changes too. */
  noteScroll(): void {
    if (Math.abs(this.#viewport.scrollTop - this.#top) < 1) return;
    this.#top = this.#viewport.scrollTop;
    this.#held = undefined;
    this.#onScroll();
  }

  /** Scrolls no more than it must. Too tall a board keeps its buttons, and other text its start. */
  hold(message = this.#held): void {
    this.#held = message;
    if (message?.isConnected) {
      const fits = message.offsetHeight <= this.#viewport.clientHeight;
      const isBoard = message.querySelector('.move, .hint, .picture + .controls');
      message.scrollIntoView({ block: fits ? 'nearest' : isBoard ? 'end' : 'start' });
    }
    this.#top = this.#viewport.scrollTop;
  }

  shows(part: Element): boolean {
    const { top, bottom } = part.getBoundingClientRect();
    const frame = this.#viewport.getBoundingClientRect();
    return bottom > frame.top && top < frame.bottom;
  }

  isNearEnd(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.#viewport;
    return scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  }
}
