import type { Figure } from '../report.ts';
import type { Click } from './crowd.ts';

export const ms = (value: number, digits = 2) => `${value.toFixed(digits)} ms`;
export const megabytes = (bytes: number, digits = 0) => `${(bytes / 1e6).toFixed(digits)} MB`;
export const number = (value: number) => Math.round(value).toLocaleString('en');

export function ratio(name: string, value: number, most: number): Figure {
  return { name, value: `${value.toFixed(2)}×`, target: `at most ${most}×`, met: value <= most };
}

export function noneOf(name: string, count: number, total: number): Figure {
  return { name, value: `${number(count)} of ${number(total)}`, target: 'none', met: count === 0 };
}

export function withFate(clicks: readonly Click[], wanted: Click['fate']): Click[] {
  return clicks.filter(({ fate }) => fate === wanted);
}

export function unplayed(name: string, clicks: readonly Click[]): Figure {
  return noneOf(name, clicks.length - withFate(clicks, 'played').length, clicks.length);
}
