import type { Offer, Phrase } from '../../../src/app/contract/web.ts';

export function byId(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no #${id}`);
  return found;
}

/** Strings become text nodes, so nothing from the server is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className = '',
  ...children: (Node | string)[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** Sets an attribute, or removes it when there is no value. */
export function setAttribute(on: Element, name: string, value: string | undefined): void {
  if (value === undefined) on.removeAttribute(name);
  else if (on.getAttribute(name) !== value) on.setAttribute(name, value);
}

export function paragraph(phrase: Phrase): HTMLElement {
  const parts = phrase.flatMap((part): Node | string | (Node | string)[] => {
    if (typeof part === 'string') return keepingMovesWhole(part);
    if ('bold' in part) return element('strong', '', ...keepingMovesWhole(part.bold));
    const format = { weekday: 'short', hour: 'numeric', minute: '2-digit' } as const;
    return new Date(part.time).toLocaleString(document.documentElement.lang, format);
  });
  return element('p', '', ...parts);
}

/** A line does not break inside `7♥ → 8♠`. */
function keepingMovesWhole(text: string): (Node | string)[] {
  const pieces = text.split(/(\w+\S → \S{1,8})/);
  return pieces.map((piece, index) => (index % 2 ? element('span', 'move', piece) : piece));
}

export function button(label: string, onClick: () => void, className = ''): HTMLButtonElement {
  const made = element('button', `button ${className}`.trim(), label);
  made.addEventListener('click', onClick);
  return made;
}

export function offerButtons(
  offers: readonly Offer[],
  choose: (offer: Offer) => void,
): HTMLButtonElement[] {
  return offers.map((offer) => button(offer.label, () => choose(offer), offer.style));
}

export function percent(chance: number): string {
  return chance.toLocaleString(document.documentElement.lang, { style: 'percent' });
}

export function prefersStillness(): boolean {
  return matchMedia('(prefers-reduced-motion: reduce)').matches;
}
