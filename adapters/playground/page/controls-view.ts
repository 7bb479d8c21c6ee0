import type { Control } from '../../../src/app/contract/view.ts';
import type { PageMessage } from '../protocol.ts';
import { element } from './dom.ts';
import { withCards } from './line-view.ts';

export type OnPress = (control: Control) => void;

/** The label of the button on which the latest run of quick clicks began. */
let firstClicked = '';

export function controlsView(rows: PageMessage['controls'], onPress: OnPress): HTMLElement {
  const rowView = (row: readonly Control[]): HTMLElement =>
    element('div', 'row', ...row.map((control) => controlView(control, onPress)));
  return element('div', 'controls', ...rows.map(rowView));
}

function controlView(control: Control, onPress: OnPress): HTMLElement {
  const { label, style, colour, spoken, url, disabled } = control;
  const view = url === undefined || disabled ? buttonView(control, onPress) : linkView(url);
  view.append(...withCards(label));
  if (style) view.classList.add(style);
  if (colour) view.dataset.colour = colour;
  if (style === 'hint') view.ariaLabel = `${spoken ?? label} (suggested)`;
  else if (spoken) view.ariaLabel = spoken;
  return view;
}

function linkView(url: string): HTMLElement {
  const link = element('a', 'control');
  if (/^(https?:\/)?\//i.test(url)) link.href = url;
  link.target = '_blank';
  link.rel = 'noreferrer';
  return link;
}

function buttonView(control: Control, onPress: OnPress): HTMLElement {
  const button = element('button', 'control');
  // Unlike `disabled`, this keeps the focus when a run of undos reaches the start.
  if (control.disabled) button.ariaDisabled = 'true';
  button.addEventListener('click', ({ detail: clicks }) => {
    if (clicks <= 1) firstClicked = control.label;
    // The second half of a double click lands on whichever button has just taken this place. Only
    // a plain button that is still the same one, such as Undo, is meant to be pressed again.
    const meant = clicks <= 1 || (control.label === firstClicked && !control.style);
    if (meant && !control.disabled) onPress(control);
  });
  return button;
}
