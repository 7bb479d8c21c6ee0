import type { PageMessage, PagePicture } from '../protocol.ts';
import { controlsView, type OnPress } from './controls-view.ts';
import { byId, element } from './dom.ts';
import { lineView, nameView, timeView } from './line-view.ts';

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

export interface PictureView {
  readonly node: HTMLElement;
  /** Resolves once showing it will not shift the page. */
  readonly ready: Promise<void>;
}

/** Starts to load a picture. Its text takes its place if that fails. */
export function pictureView({ url, alt, text }: PagePicture): PictureView {
  const image = element('img', '');
  image.alt = alt;
  image.src = url;
  image.addEventListener('click', () => enlarge(image));
  const node = element('div', 'picture loading', image);
  const ready = image
    .decode()
    .catch(() => node.replaceChildren(described('figure', text.map(lineView), alt)))
    .finally(() => node.classList.remove('loading'));
  return { node, ready };
}

/** Shows a picture as wide as the screen allows, until the next tap or Escape. */
function enlarge(image: HTMLImageElement): void {
  const dialog = byId('enlarged', HTMLDialogElement);
  dialog.replaceChildren(element('button', '', 'Close'), image.cloneNode());
  dialog.onclick = () => dialog.close();
  dialog.showModal();
}

/** The whole content of a message's element. */
export function messageView(
  message: PageMessage,
  picture: HTMLElement | undefined,
  onPress: OnPress,
): HTMLElement[] {
  const { prompt, controls, language } = message;
  const header = element('header', '', element('b', '', 'Yukon'), timeView(message.at, CLOCK));
  if (message.private) header.append(element('span', 'private-mark', 'Only you can see this'));

  const body = element('div', 'body', linesView(message));
  if (language) body.lang = language;
  if (picture) body.append(picture);
  if (controls.length > 0) body.append(controlsView(controls, onPress));

  const bubble = element('div', 'bubble', header, body);
  if (!prompt) return [bubble];
  const typed = element('bdi', '', prompt.text);
  return [element('p', 'prompt', nameView(prompt.player), ' ', typed), bubble];
}

/** Tells the style sheet how much of the screen a message's words and buttons need. */
export function makeRoomForButtons(message: HTMLElement): void {
  if (!message.querySelector('.controls')) return;
  const parts = message.querySelectorAll<HTMLElement>('.lines, .controls');
  const height = [...parts].reduce((sum, part) => sum + part.offsetHeight + 4, 0);
  message.style.setProperty('--below-picture', `${height}px`);
}

function linesView({ lines, textPicture }: PageMessage): HTMLElement {
  const views = lines.map(lineView);
  if (textPicture) {
    const { firstLine, lineCount, alt } = textPicture;
    views.splice(firstLine, 0, described('img', views.splice(firstLine, lineCount), alt));
  }
  return element('div', 'lines', ...views);
}

/** A screen reader says `alt` in place of an `img`'s lines, and ahead of a `figure`'s. */
function described(
  role: 'img' | 'figure',
  lines: readonly HTMLElement[],
  alt: string,
): HTMLElement {
  const view = element('div', '', ...lines);
  view.role = role;
  view.ariaLabel = alt;
  return view;
}
