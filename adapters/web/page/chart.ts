import type { Review } from '../../../src/app/contract/web.ts';
import { element, percent } from './dom.ts';

/** The least distance between two pins, so that neither hides the other. */
const PIN_SPACING_PX = 26;

/** The chance of winning, move by move. It is also a slider, with a pin on each turning point. */
export class Chart {
  readonly figure: HTMLElement;
  readonly #review: Review;
  readonly #cursor = element('span', 'cursor');
  /** For the keyboard and screen readers. Not every browser moves a slider to a tap. */
  readonly #slider = element('input');
  readonly #pins = new Map<number, HTMLElement>();

  constructor(review: Review, go: (at: number) => void) {
    const { steps, labels } = review;
    const last = steps.length - 1;
    this.#review = review;
    Object.assign(this.#slider, { type: 'range', max: last, ariaLabel: labels.chart });
    this.#slider.oninput = () => go(this.#slider.valueAsNumber);
    this.#addPins(go);

    const drawing = this.#draw();
    const follow = ({ clientX, buttons }: PointerEvent): void => {
      const { left, width } = drawing.getBoundingClientRect();
      if (buttons === 1) go(Math.round((last * (clientX - left)) / width));
    };
    drawing.onpointermove = follow;
    drawing.onpointerdown = (event) => {
      drawing.setPointerCapture(event.pointerId);
      follow(event);
    };
    const plot = element('div', 'plot', drawing, this.#cursor, this.#slider);
    plot.append(...this.#pins.values());
    const axis = element(
      'div',
      'axis',
      ...[1, 0.5, 0].map((at) => element('span', '', percent(at))),
    );
    axis.ariaHidden = 'true';
    this.figure = element('div', 'chart', axis, plot);
  }

  show(at: number): void {
    const { steps, chances } = this.#review;
    this.#cursor.style.left = `${this.#across(at)}%`;
    this.#slider.valueAsNumber = at;
    this.#slider.ariaValueText = `${steps[at]?.title}, ${percent(chances[at] ?? 0)}`;
    for (const [index, pin] of this.#pins) pin.ariaPressed = String(index === at);
  }

  #addPins(go: (at: number) => void): void {
    const { steps } = this.#review;
    const pinned = [...steps.keys()].filter((at) => steps[at]?.pin);
    let least = '0px';
    pinned.forEach((at, order) => {
      const pin = element('button', 'pin', String(order + 1));
      pin.ariaLabel = pin.title = `${order + 1}. ${steps[at]?.pin}`;
      pin.onclick = () => go(at);
      const most = `100% - ${(pinned.length - 1 - order) * PIN_SPACING_PX}px`;
      const left = `clamp(${least}, ${this.#across(at)}%, ${most})`;
      least = `${left} + ${PIN_SPACING_PX}px`;
      pin.style.left = left;
      pin.style.top = `${this.#down(at)}%`;
      this.#pins.set(at, pin);
    });
  }

  #draw(): SVGElement {
    const { chances, spokenChart } = this.#review;
    const points = chances.map((_, at) => `${this.#across(at)},${this.#down(at)}`);
    if (points.length === 1) points.push(`100,${this.#down(0)}`);
    const drawing = shape('svg', { viewBox: '0 0 100 100', preserveAspectRatio: 'none' });
    drawing.role = 'img';
    drawing.ariaLabel = spokenChart;
    drawing.append(
      shape('path', { class: 'rule', d: 'M0,0H100M0,50H100M0,100H100' }),
      shape('path', { class: 'area', d: `M0,100L${points.join('L')}V100Z` }),
      shape('path', { class: 'curve', d: `M${points.join('L')}` }),
    );
    return drawing;
  }

  #across(at: number): number {
    return (100 * at) / Math.max(1, this.#review.chances.length - 1);
  }

  #down(at: number): number {
    return 100 * (1 - (this.#review.chances[at] ?? 0));
  }
}

function shape(tag: string, attributes: Record<string, string>): SVGElement {
  const made = document.createElementNS('http://www.w3.org/2000/svg', tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, value);
  return made;
}
