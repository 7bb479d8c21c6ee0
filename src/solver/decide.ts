import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { repeatableRandom } from './random.ts';
import { provesLost } from './relaxation.ts';
import { continueSearch, startSearch } from './search.ts';
import { createTable, type Link, linkOf } from './table.ts';

export type Decision = { readonly nodes: number } & (
  | { readonly verdict: 'won'; readonly line: readonly Link[] }
  | { readonly verdict: 'lost' | 'unknown' }
);

export function decide(position: Position, rules: Rules, maxNodes: number): Decision {
  const effort = { nodes: 0, random: repeatableRandom() };
  const table = createTable(position, rules, { mergeTwins: true });
  const search = startSearch(table, effort);
  for (let turn = 2000; effort.nodes < maxNodes; turn *= 1.5) {
    const verdict = continueSearch(search, Math.min(turn, maxNodes - effort.nodes));
    if (verdict === 'won') return { verdict, line: table.trail.map(linkOf), nodes: effort.nodes };
    if (
      verdict === 'lost' ||
      provesLost(position, rules, effort, Math.min(turn * 2, maxNodes - effort.nodes))
    ) {
      return { verdict: 'lost', nodes: effort.nodes };
    }
  }
  return { verdict: 'unknown', nodes: effort.nodes };
}
