import { readFileSync } from 'node:fs';

export function fixture(name: string): string {
  return readFileSync(new URL(`../fixtures/${name}`, import.meta.url), 'utf8');
}

export function rows(name: string): string[][] {
  return fixture(name)
    .trim()
    .split('\n')
    .map((line) => line.split('\t'));
}

interface Trap {
  number: string;
  line: string[];
  losingMove?: string;
  winningLine?: string[];
}

export function trap(number: string): Trap {
  return (JSON.parse(fixture('traps.json')) as Trap[]).find((entry) => entry.number === number)!;
}
