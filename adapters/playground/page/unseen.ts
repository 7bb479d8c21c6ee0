import { byId } from './dom.ts';

/** The button that counts the messages that arrived below the screen, and leads to the first. */
export class Unseen {
  readonly #button = byId('unseen', HTMLButtonElement);
  readonly #messages = new Set<Element>();
  readonly #observer: IntersectionObserver;

  constructor(viewport: HTMLElement, goTo: (message: HTMLElement) => void) {
    this.#observer = new IntersectionObserver(
      (entries) => {
        for (const { isIntersecting, target } of entries) if (isIntersecting) this.remove(target);
      },
      // A message above the screen has been passed, even if the chat jumped over it. A sliver at
      // the foot of the screen does not count as seen.
      { root: viewport, rootMargin: '1000000px 0px -48px 0px' },
    );
    this.#button.addEventListener('click', () => {
      const [first] = this.#messages;
      if (first instanceof HTMLElement) goTo(first);
    });
  }

  add(message: HTMLElement): void {
    this.#messages.add(message);
    this.#observer.observe(message);
    this.#show();
  }

  remove(message: Element): void {
    this.#messages.delete(message);
    this.#observer.unobserve(message);
    this.#show();
  }

  #show(): void {
    const { size } = this.#messages;
    this.#button.hidden = size === 0;
    this.#button.textContent = `${size} new ↓`;
    this.#button.ariaLabel = `${size} new ${size === 1 ? 'message' : 'messages'}`;
  }
}
