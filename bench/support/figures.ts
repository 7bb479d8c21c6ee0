import type { Figure } from '../report.ts';

export function atMost(name: string, value: number, limit: number, unit: string): Figure {
  const target = `at most ${limit} ${unit}`;
  return { name, value: `${Number(value.toPrecision(3))} ${unit}`, target, met: value <= limit };
}

export function atLeast(name: string, share: number, required: number): Figure {
  const target = `at least ${100 * required}%`;
  return { name, value: percent(share), target, met: share >= required };
}

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function mean(samples: readonly number[]): number {
  return samples.reduce((sum, sample) => sum + sample, 0) / samples.length;
}
