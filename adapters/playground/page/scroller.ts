/** This close to the end, the reader counts as following the chat. */
const NEAR_END_PX = 40;

/** Keeps the latest message in view, unless the reader has scrolled away from it. */
export class Scroller {
  readonly #viewport: HTMLElement;
  #following = true;
  #expecting = false;
  #lastTop = 0;

  constructor(viewport: HTMLElement, content: HTMLElement) {
    this.#viewport = viewport;
    viewport.addEventListener('scroll', () => this.#noteScroll());
    const observer = new ResizeObserver(() => {
      if (this.#following) viewport.scrollTop = viewport.scrollHeight;
    });
    observer.observe(viewport);
    observer.observe(content);
  }

  /** Reveals the next new message from anywhere, unless the reader scrolls up first. */
  expectMessage(): void {
    // The scroll that brought a button into reach may not have had its event yet.
    this.#noteScroll();
    this.#expecting = true;
  }

  /** Goes to the end, if the reader wants that, but not so far as to lose the start of `message`. */
  reveal(message: HTMLElement): void {
    if (!this.#following && !this.#expecting) return;
    this.#expecting = false;
    message.scrollIntoView({ block: 'start' });
    this.#lastTop = this.#viewport.scrollTop;
    this.#following = this.#isNearEnd();
  }

  /** A scroll event comes late, when the chat may have grown: only going up means leaving. */
  #noteScroll(): void {
    const { scrollTop } = this.#viewport;
    if (this.#isNearEnd()) this.#following = true;
    else if (scrollTop < this.#lastTop) this.#following = this.#expecting = false;
    this.#lastTop = scrollTop;
  }

  #isNearEnd(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.#viewport;
    return scrollHeight - scrollTop - clientHeight < NEAR_END_PX;
  }
}
