import type { PageMessage, Player } from '../protocol.ts';
import { byId, element } from './dom.ts';
import { Focus } from './focus.ts';
import { makeRoomForButtons, messageView, pictureView, type PictureView } from './message-view.ts';
import { Scroller } from './scroller.ts';
import { Unseen } from './unseen.ts';

/** How long a change waits for its pictures. A slower one appears when it arrives. */
const PICTURE_WAIT_MS = 1500;

interface Entry {
  readonly article: HTMLElement;
  readonly focus: Focus;
  revision?: number;
}

type OnClick = (message: number, control: string) => void;

/** The messages on the page. */
export class Log {
  readonly #viewport = byId('viewport', HTMLElement);
  readonly #list = byId('log', HTMLElement);
  readonly #scroller = new Scroller(this.#viewport, this.#list, () => (this.#expecting = false));
  readonly #unseen = new Unseen(this.#viewport, (article) => {
    this.#scroller.hold(article);
    article.focus({ preventScroll: true });
  });
  readonly #entries = new Map<number, Entry>();
  readonly #onClick: OnClick;
  #pictures = new Map<string, PictureView>();
  #latest: readonly PageMessage[] = [];
  #player: Player | undefined;
  /** Whether the player has acted here, and not scrolled since. */
  #expecting = false;
  /** The latest message with buttons that was written for the player. */
  #inUse: HTMLElement | undefined;

  constructor(onClick: OnClick) {
    this.#onClick = onClick;
    addEventListener('resize', () => {
      for (const { article } of this.#entries.values()) makeRoomForButtons(article);
      this.#scroller.hold();
    });
  }

  /** Brings the player's next answer into view, wherever they have scrolled. */
  expectAnswer(): void {
    this.#scroller.noteScroll();
    this.#expecting = true;
  }

  /** Empties the log, which then opens at the last message that it is shown. */
  open(player: Player): void {
    this.#player = player;
    this.#expecting = false;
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
    this.#scroller.noteScroll();
    const wasAtEnd = this.#scroller.isNearEnd();
    const isOpening = this.#list.ariaBusy === 'true';
    for (const [id, { article }] of this.#entries) {
      if (messages.some((message) => message.id === id)) continue;
      this.#unseen.remove(article);
      article.remove();
      this.#entries.delete(id);
    }

    let answer: HTMLElement | undefined;
    const arrivals: HTMLElement[] = [];
    for (const message of messages) {
      const known = this.#entries.get(message.id);
      if (known?.revision === message.revision) continue;
      const entry = known ?? this.#add(message);
      const isMine = message.writtenFor === this.#player;
      const isAnswer = isMine && this.#expecting;
      entry.focus.across(() => this.#draw(entry, message), isAnswer);
      if (isMine && message.controls.length > 0) this.#inUse = entry.article;
      if (isAnswer) answer = entry.article;
      else if (!known) arrivals.push(entry.article);
    }

    if (isOpening) {
      // Until somebody has played, the welcome matters more than the bot's hello.
      const hasBegun = messages.some(({ prompt, writtenFor }) => prompt ?? writtenFor);
      this.#scroller.hold(answer ?? (hasBegun ? arrivals.at(-1) : undefined));
      return;
    }
    const follows = wasAtEnd && !this.#isPlaying();
    this.#scroller.hold(answer ?? (follows ? arrivals[0] : undefined));
    for (const article of arrivals) this.#unseen.add(article);
  }

  #isPlaying(): boolean {
    const controls = this.#inUse?.querySelector('.controls');
    return controls?.isConnected === true && this.#scroller.shows(controls);
  }

  #add(message: PageMessage): Entry {
    const article = this.#list.appendChild(element('article', 'message'));
    article.classList.toggle('private', message.private);
    article.tabIndex = -1;
    const entry = { article, focus: new Focus(article) };
    this.#entries.set(message.id, entry);
    return entry;
  }

  #draw(entry: Entry, message: PageMessage): void {
    const { article } = entry;
    entry.revision = message.revision;
    article.dataset.revision = String(message.revision);

    // While it has buttons, a board does not shrink, so they stay under the player's finger.
    const isSteady = message.controls.length > 0 && article.querySelector('.picture, .move, .hint');
    const held = isSteady ? article.getBoundingClientRect().height : 0;
    article.style.setProperty('--held-height', `${held}px`);

    const picture = message.picture && this.#pictures.get(message.picture.url)?.node;
    article.replaceChildren(
      ...messageView(message, picture, (control) => this.#onClick(message.id, control.id)),
    );
    makeRoomForButtons(article);
  }
}
