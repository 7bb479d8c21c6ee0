import type { Review } from '../../../src/app/contract/web.ts';
import { element } from './dom.ts';

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}

/** The chance of winning, move by move, with a numbered pin on each turning point. */
export function chart({ chances, moments, spokenChart }: Review, current: number): HTMLElement {
  const across = (index: number): number => (100 * index) / Math.max(1, chances.length - 1);
  const down = (index: number): number => 100 * (1 - (chances[index] ?? 0));
  const points = chances.map((_, index) => `${across(index)},${down(index)}`);
  if (points.length === 1) points.push(`100,${down(0)}`);
  const drawing = shape('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' });
  drawing.ariaHidden = 'true';
  drawing.append(
    shape('path', { class: 'rule', d: 'M0,0H100M0,50H100M0,100H100' }),
    shape('path', { class: 'area', d: `M0,100L${points.join('L')}V100Z` }),
    shape('path', { class: 'curve', d: `M${points.join('L')}` }),
  );
  const pins = moments.map(({ at }, index) => {
    const pin = element('span', index === current ? 'pin current' : 'pin', String(index + 1));
    pin.style.left = `${across(at)}%`;
    pin.style.top = `${down(at)}%`;
    return pin;
  });
  const percent = new Intl.NumberFormat(document.documentElement.lang, { style: 'percent' });
  const axis = [1, 0.5, 0].map((chance) => element('span', '', percent.format(chance)));
  const plot = element('div', 'plot', drawing, ...pins);
  const figure = element('div', 'chart', element('div', 'axis', ...axis), plot);
  figure.role = 'img';
  figure.ariaLabel = spokenChart;
  return figure;
}
