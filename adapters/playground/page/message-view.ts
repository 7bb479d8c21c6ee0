import type { Control, Line, Part } from '../../../src/app/contract/view.ts';
import type { PageMessage, PagePicture } from '../protocol.ts';
import { element } from './dom.ts';

const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });
const DATE_AND_CLOCK = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeStyle: 'short',
});

/** The label of the button on which the latest run of quick clicks began. */
let firstClicked = '';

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
  const node = element('div', 'picture loading', image);
  const ready = image
    .decode()
    .catch(() => node.replaceChildren(...text.map(lineView)))
    .finally(() => node.classList.remove('loading'));
  return { node, ready };
}

/** The whole content of a message's element. */
export function messageView(
  message: PageMessage,
  picture: HTMLElement | undefined,
  onClick: (control: Control) => void,
): HTMLElement[] {
  const { prompt, controls } = message;
  const header = element('header', '', element('b', '', 'Yukon'), timeView(message.at, CLOCK));
  if (message.private) header.append(element('span', 'private-mark', 'Only you can see this'));

  const body = element('div', 'body', element('div', 'lines', ...message.lines.map(lineView)));
  if (picture) body.append(picture);
  if (controls.length > 0) body.append(controlsView(controls, onClick));

  const bubble = element('div', 'bubble', header, body);
  if (!prompt) return [bubble];
  return [
    element('p', 'prompt', element('b', prompt.player, prompt.player), ' ', prompt.text),
    bubble,
  ];
}

function isMove({ style }: Control): boolean {
  return style === 'move' || style === 'hint';
}

function lineView(line: Line): HTMLElement {
  return element('p', '', ...line.flatMap(partView));
}

function partView(part: Part): (Node | string)[] {
  if (typeof part === 'string') return withRedCards(part);
  if ('bold' in part) return [element('strong', '', ...withRedCards(part.bold))];
  if ('code' in part) return [element('code', '', part.code)];
  if ('user' in part) return [element('span', `user ${part.user}`, part.user)];
  if ('command' in part) {
    const { name, options = {} } = part.command;
    return [element('code', '', ['/yukon', name, ...Object.values(options)].join(' '))];
  }
  if ('channel' in part) return [`#${part.channel}`];
  if ('role' in part) return [`@${part.role}`];
  return [timeView(part.time, DATE_AND_CLOCK)];
}

function withRedCards(text: string): (Node | string)[] {
  // Splitting on a group leaves the red cards at the odd places.
  return text
    .split(/(\w{1,2}[♥♦])/)
    .map((piece, index) => (index % 2 ? element('span', 'red', piece) : piece));
}

function timeView(at: number, format: Intl.DateTimeFormat): HTMLElement {
  const time = element('time', '', format.format(at));
  time.dateTime = new Date(at).toISOString();
  return time;
}

/** Rows of moves run together into one grid, which wraps to the screen as rows of five cannot. */
function controlsView(
  rows: PageMessage['controls'],
  onClick: (control: Control) => void,
): HTMLElement {
  const group = (className: string, row: readonly Control[]): HTMLElement =>
    element('div', className, ...row.map((control) => buttonView(control, onClick)));
  const moveRows = rows.filter((row) => row.some(isMove));
  const others = rows.filter((row) => !moveRows.includes(row)).map((row) => group('row', row));
  const moves = moveRows.length > 0 ? [group('moves', moveRows.flat())] : [];
  return element('div', 'controls', ...moves, ...others);
}

function buttonView(control: Control, onClick: (control: Control) => void): HTMLElement {
  const button = element('button', control.style ?? '', ...withRedCards(control.label));
  // Unlike `disabled`, this keeps the focus when a run of undos reaches the start.
  if (control.disabled) button.ariaDisabled = 'true';
  button.addEventListener('click', ({ detail: clicks }) => {
    if (clicks <= 1) firstClicked = control.label;
    // The second half of a double click lands on whichever button has just taken this place. Only
    // a plain button that is still the same one, such as Undo, is meant to be pressed again.
    const meant = clicks <= 1 || (control.label === firstClicked && !control.style);
    if (meant && !control.disabled) onClick(control);
  });
  return button;
}
