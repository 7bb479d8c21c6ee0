import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { isDeadEnd } from './dead-end.ts';
import { Seen } from './seen.ts';
import { listSteps, playForced, takeStep } from './steps.ts';
import { createTable, type Link, linkOf, move, type Step, type Table, undoTo } from './table.ts';

export const V: Record<string, number> = {
  width: 100,
  hidden: 1,
  unmoved: 0,
  inPlay: 0.1,
  brk: 1,
  block: 0.3,
  suit: 0,
  steps: 0,
  empty: 0,
  sq: 0,
};

/** A position in the beam, held as the click that leads to it. */
interface Node {
  readonly parent?: Node;
  readonly step?: Step;
  readonly clicks: number;
  readonly trailLength: number;
  readonly distance: number;
  /** Whether it is on the line that is known to win. */
  readonly onLine: boolean;
}

/**
 * Looks for a win in fewer clicks than `line`, by beam search: click after click, it keeps only
 * the positions that look nearest to a win. The known line always stays in the beam, so the search
 * cannot fail, and may leave that line at any point.
 */
export function shorten(position: Position, line: readonly Link[], rules: Rules): Link[] {
  const table = createTable(position, rules);
  playForced(table);
  if (finishes(table)) return table.trail.map(linkOf);
  const root: Node = {
    parent: undefined,
    step: undefined,
    clicks: 0,
    trailLength: table.trail.length,
    distance: 0,
    onLine: true,
  };
  const path = [root];
  const seen = new Seen();
  for (let beam = [root], clicks = 1; beam.length > 0; clicks++) {
    const children: Node[] = [];
    for (const parent of beam) {
      goTo(table, path, parent);
      if (isDeadEnd(table)) continue;
      const known = parent.onLine ? line[parent.trailLength] : undefined;
      for (const step of listSteps(table)) {
        if (!takeStep(table, step)) continue;
        const onLine = known !== undefined && sameLink(linkOf(step), known);
        if (seen.add(table.hashLow, table.hashHigh) || onLine) {
          if (finishes(table)) return table.trail.map(linkOf);
          const trailLength = table.trail.length;
          children.push({ parent, step, clicks, trailLength, distance: distance(table), onLine });
        }
        undoTo(table, parent.trailLength);
      }
    }
    beam = nearest(children);
  }
  throw new Error('The line to shorten does not win');
}

function sameLink(a: Link, b: Link): boolean {
  return a.card === b.card && a.onto === b.onto;
}

/** Keeps the nodes in their order, in which neighbours share most of their moves. */
function nearest(nodes: readonly Node[]): Node[] {
  const cutOff = new Float64Array(nodes.map((node) => node.distance)).sort()[V.width] ?? Infinity;
  let ties = V.width - nodes.filter((node) => node.distance < cutOff).length;
  return nodes.filter(
    (node) => node.onLine || node.distance < cutOff || (node.distance === cutOff && ties-- > 0),
  );
}

/** Brings the table from the end of `path` to `node`, by way of their last common position. */
function goTo(table: Table, path: Node[], node: Node): void {
  if (path[node.clicks] !== node && node.parent && node.step) {
    goTo(table, path, node.parent);
    takeStep(table, node.step);
    path.push(node);
  } else {
    undoTo(table, node.trailLength);
    path.length = node.clicks + 1;
  }
}

/** Plays the engine's automatic finish, if it is there. */
function finishes(table: Table): boolean {
  if (table.hidden > 0) return false;
  const start = table.trail.length;
  for (let before = -1; table.trail.length > before;) {
    before = table.trail.length;
    for (const card of table.wanted) if (card && !card.above) move(table, card, table.home);
  }
  if (table.inPlay > 0) undoTo(table, start);
  return table.inPlay === 0;
}

function distance(table: Table): number {
  let d = table.hidden * V.hidden + table.unmoved * V.unmoved + table.inPlay * V.inPlay;
  for (const g of table.grounds) {
    let low = 14,
      mask = 0,
      hid = 0;
    if (!g.above) d += V.empty;
    for (let c = g.above; c; c = c.above) {
      if (!c.faceUp) hid++;
      if (c.rank > low) {
        d += V.block;
        if (c.rank > c.below.rank) d += V.brk;
      } else low = c.rank;
    }
    d += hid * hid * V.sq;
  }
  return d;
}
