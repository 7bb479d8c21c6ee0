import type { Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { continueSearch, type Effort, startSearch } from './search.ts';
import { seatingOf } from './seating.ts';
import { createTable } from './table.ts';

export function provesLost(
  position: Position,
  rules: Rules,
  effort: Effort,
  nodes: number,
): boolean {
  const groups = seatingOf(rules)
    .groups.map((cards) => ({ cards, order: effort.random() }))
    .sort((a, b) => a.order - b.order);
  let kept: Card[] = [];
  for (const { cards } of groups) {
    const relaxed = [...kept, ...cards];
    const table = createTable(position, rules, { mergeTwins: true, relaxed: new Set(relaxed) });
    const outcome = continueSearch(startSearch(table, effort), nodes / groups.length);
    if (outcome === 'lost') return true;
    if (outcome === 'unknown') kept = relaxed;
  }
  return false;
}
