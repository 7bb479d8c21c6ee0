import type { PageLine, PagePart } from '../protocol.ts';
import { element } from './dom.ts';

const DATE_AND_CLOCK = new Intl.DateTimeFormat(undefined, {
  dateStyle: 'medium',
  timeStyle: 'short',
});

/** A suit sign with its rank. The selector that would make the sign an emoji is left out. */
const CARD = /((?:10|[\p{Lu}\d])?[♠♣♥♦])\uFE0F?/u;

export function lineView(line: PageLine): HTMLElement {
  return element('p', '', ...line.flatMap(partView));
}

/** Names go in a `bdi`, so that one written right to left cannot reorder the words around it. */
function partView(part: PagePart): (Node | string)[] {
  if (typeof part === 'string') return withCards(part);
  if ('bold' in part) return [element('strong', '', ...withCards(part.bold))];
  if ('code' in part) return [element('code', '', ...withCards(part.code))];
  if ('user' in part) return [nameView(part.user)];
  if ('channel' in part) return [nameView(`#${part.channel}`)];
  if ('role' in part) return [nameView(`@${part.role}`)];
  return [timeView(part.time, DATE_AND_CLOCK)];
}

export function nameView(name: string): HTMLElement {
  return element('bdi', name === 'Ann' || name === 'Bob' ? `name ${name}` : 'name', name);
}

export function withCards(text: string): (Node | string)[] {
  // Splitting on a group leaves the cards at the odd places.
  return text
    .split(CARD)
    .map((piece, index) =>
      index % 2 ? element('span', /[♥♦]/.test(piece) ? 'card red' : 'card', piece) : piece,
    );
}

export function timeView(at: number, format: Intl.DateTimeFormat): HTMLElement {
  const time = element('time', '', format.format(at));
  time.dateTime = new Date(at).toISOString();
  return time;
}
