import type { PageMessage } from '../protocol.ts';
import { byId, element } from './dom.ts';
import { messageView, pictureView, type PictureView } from './message-view.ts';
import { Scroller } from './scroller.ts';

/** How long a change waits for its pictures. A slower one appears when it arrives. */
const PICTURE_WAIT_MS = 1500;

interface Entry {
  readonly article: HTMLElement;
  readonly revision: number;
}

type OnClick = (message: number, control: string) => void;

/** The messages on the page. */
export class Log {
  readonly #list = byId('log', HTMLElement);
  readonly #scroller = new Scroller(byId('viewport', HTMLElement), this.#list);
  readonly #entries = new Map<number, Entry>();
  readonly #onClick: OnClick;
  #pictures = new Map<string, PictureView>();
  #latest: readonly PageMessage[] = [];

  constructor(onClick: OnClick) {
    this.#onClick = onClick;
  }

  /** Brings the next new message into view, wherever the reader has scrolled. */
  expectAnswer(): void {
    this.#scroller.expectMessage();
  }

  /** Empties the log, which then opens at the last message that it is shown. */
  clear(): void {
    this.#latest = [];
    this.#apply([]);
    this.#list.ariaBusy = 'true';
  }

  /** Changes all that differs in one step, once the new pictures can be painted. */
  async show(messages: readonly PageMessage[]): Promise<void> {
    this.#latest = messages;
    const pictures = messages.flatMap(({ picture }) => picture ?? []);
    this.#pictures = new Map(
      pictures.map((each) => [each.url, this.#pictures.get(each.url) ?? pictureView(each)]),
    );
    await Promise.race([
      Promise.all([...this.#pictures.values()].map(({ ready }) => ready)),
      new Promise((resolve) => setTimeout(resolve, PICTURE_WAIT_MS)),
    ]);
    if (this.#latest !== messages) return;
    this.#apply(messages);
    this.#list.ariaBusy = 'false';
  }

  #apply(messages: readonly PageMessage[]): void {
    const newest = messages.findLast(({ id }) => !this.#entries.has(id));
    if (this.#entries.size === 0) this.#scroller.expectMessage();

    for (const [id, { article }] of this.#entries) {
      if (messages.some((message) => message.id === id)) continue;
      article.remove();
      this.#entries.delete(id);
    }
    for (const message of messages) this.#put(message);

    const article = newest && this.#entries.get(newest.id)?.article;
    if (article) this.#scroller.reveal(article);
  }

  #put(message: PageMessage): void {
    const { id, revision } = message;
    const entry = this.#entries.get(id);
    if (entry?.revision === revision) return;
    const article = entry?.article ?? this.#list.appendChild(element('article', 'message'));
    article.classList.toggle('private', message.private);
    article.tabIndex = -1;
    article.dataset.revision = String(revision);
    this.#entries.set(id, { article, revision });

    // While it has buttons, a message does not shrink, so they stay under the player's finger.
    const held = entry && message.controls.length > 0 ? article.getBoundingClientRect().height : 0;
    article.style.setProperty('--held-height', `${held}px`);

    const focused = article.querySelector('button:focus');
    const picture = message.picture && this.#pictures.get(message.picture.url)?.node;
    article.replaceChildren(
      ...messageView(message, picture, (control) => this.#onClick(id, control.id)),
    );
    if (focused) successor(article, focused.textContent).focus({ preventScroll: true });
  }
}

/** Where the focus goes when its button is redrawn: the same button, else the likeliest next. */
function successor(article: HTMLElement, label: string): HTMLElement {
  const buttons = [...article.querySelectorAll('button')];
  return (
    buttons.find((button) => button.textContent === label) ??
    buttons.find((button) => !button.classList.contains('danger')) ??
    article
  );
}
