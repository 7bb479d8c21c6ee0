import type { BoardState, Ending, Labels, Offer, Phrase } from '../../../src/app/contract/web.ts';
import { button, byId, element, offerButtons, paragraph } from './dom.ts';
import type { ReviewPanel } from './review.ts';

export const TOOLS = ['undo', 'redo', 'hint'] as const;

/** Everything around the cards: the heading, the tools, messages, the sheet and dialogs. */
export class Panels {
  readonly #labels: Labels;
  readonly #choose: (offer: Offer) => void;
  readonly #sheet = byId('sheet');
  readonly #dialog = byId('dialog') as HTMLDialogElement;
  #rule = '';
  #review: ReviewPanel | undefined;

  constructor(labels: Labels, choose: (offer: Offer) => void) {
    this.#labels = labels;
    this.#choose = choose;
    byId('more').textContent = labels.more;
    this.#dialog.addEventListener('click', ({ target }) => {
      if (target === this.#dialog) this.#dialog.close();
    });
  }

  showState({ title, facts, rule, tools, deck }: BoardState): void {
    document.title = `${title} · Yukon`;
    if (document.body.dataset.deck !== deck) useDeck(deck);
    byId('title').textContent = title;
    byId('facts').replaceChildren(...facts.map((fact) => element('li', '', fact)));
    this.#rule = rule;
    for (const name of TOOLS) {
      byId(name).textContent = tools[name].label;
      // Not `disabled`, which would throw the focus away at the end of a run of undos.
      byId(name).ariaDisabled = String(tools[name].disabled === true);
    }
  }

  say(
    lines: readonly Phrase[],
    tone: 'status' | 'notice' | 'refusal',
    offers: readonly Offer[] = [],
  ): void {
    const message = byId('message');
    message.className = tone;
    const text = element('div', '', ...lines.map(paragraph));
    message.replaceChildren(text, ...offerButtons(offers, this.#choose));
  }

  /** For a screen reader only. A new element is read out even if its text is the same. */
  speak(...sentences: (string | Phrase | undefined)[]): void {
    const said = sentences.flatMap((each) =>
      each ? [typeof each === 'string' ? [each] : each] : [],
    );
    if (said.length > 0) byId('speech').replaceChildren(...said.map(paragraph));
  }

  showEnding({ kind, headline, lines, offers }: Ending, onClose: () => void): void {
    this.#fillSheet(kind, headline, onClose, [...lines.map(paragraph), this.#row(offers)]);
  }

  showReview(headline: string, review: ReviewPanel, onClose: () => void): void {
    this.#fillSheet('review', headline, onClose, review.content);
    byId('sheet-title').after(review.stepper);
    this.#review = review;
    review.open();
  }

  focusSheet(): void {
    this.#sheet.focus();
  }

  closeSheet(): void {
    this.#review?.close();
    this.#review = undefined;
    this.#sheet.hidden = true;
    this.#sheet.replaceChildren();
    delete document.body.dataset.sheet;
  }

  showMenu(offers: readonly Offer[]): void {
    const help = button(this.#labels.howToPlay, () => this.showHelp());
    const list = element('div', 'menu', ...this.#dialogButtons(offers), help);
    this.#openDialog(this.#labels.more, list);
  }

  ask(question: string, offers: readonly Offer[]): void {
    const cancel = button(this.#labels.cancel, () => this.#dialog.close());
    this.#openDialog(question, element('div', 'row', ...this.#dialogButtons(offers), cancel));
  }

  showHelp(): void {
    const { howToPlay, help, keys } = this.#labels;
    const list = keys.flatMap(([key, does]) => [
      element('dt', '', element('kbd', '', key)),
      element('dd', '', does),
    ]);
    this.#openDialog(
      howToPlay,
      ...[this.#rule, ...help].map((line) => paragraph([line])),
      element('dl', '', ...list),
    );
  }

  #row(offers: readonly Offer[]): HTMLElement {
    return element('div', 'row', ...offerButtons(offers, this.#choose));
  }

  #dialogButtons(offers: readonly Offer[]): HTMLElement[] {
    return offerButtons(offers, (offer) => {
      this.#dialog.close();
      this.#choose(offer);
    });
  }

  #heading(text: string, id: string, onClose: () => void): HTMLElement {
    const heading = element('h2', '', text);
    heading.id = id;
    const close = button('', onClose, 'close');
    close.ariaLabel = this.#labels.close;
    return element('div', 'heading', heading, close);
  }

  #fillSheet(
    kind: string,
    headline: string,
    onClose: () => void,
    content: readonly HTMLElement[],
  ): void {
    this.closeSheet();
    this.#sheet.replaceChildren(this.#heading(headline, 'sheet-title', onClose), ...content);
    this.#sheet.hidden = false;
    document.body.dataset.sheet = kind;
  }

  /** The focus starts on Close, so that a stray Enter restarts nothing. */
  #openDialog(title: string, ...content: HTMLElement[]): void {
    this.#dialog.close();
    const heading = this.#heading(title, 'dialog-title', () => this.#dialog.close());
    this.#dialog.replaceChildren(element('div', 'content', heading, ...content));
    this.#dialog.showModal();
  }
}

function useDeck(deck: BoardState['deck']): void {
  document.body.dataset.deck = deck;
  document.body.classList.add('plain');
  const sheet = new Image();
  sheet.onload = () => document.body.classList.remove('plain');
  sheet.src = `${location.pathname}/cards-${deck}.png`;
}
