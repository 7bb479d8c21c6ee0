import { isDeadEnd } from './dead-end.ts';
import { distance } from './distance.ts';
import { lineOf, type Link, playLink, type Win } from './links.ts';
import { listSteps, playFinish, playForced, takeStep } from './steps.ts';
import { createTable, type Step, type Table, undoTo } from './table.ts';

/** A position in the beam, held as the step that leads to it. */
interface Node {
  readonly parent: Node | undefined;
  readonly step: Step | undefined;
  readonly depth: number;
  readonly trailLength: number;
  readonly hash: number;
  readonly distance: number;
}

const WON = -Infinity;

/**
 * Looks for a win in few clicks: for each number of clicks, it follows only the `width` positions
 * that look nearest to a win. It also follows any that is further along the known line than it has
 * been before, so it finds a win even where the whole beam dies out.
 */
export function beamSearch(
  { position, rules, line }: Win,
  width: number,
  hasTime: () => boolean,
): Link[] | undefined {
  const table = createTable(position, rules, { mergeTwins: true });
  const milestones = milestonesOf(table, line);
  playForced(table);
  const root = reached(table, undefined, undefined);
  const path = [root];
  const byClicks: (Node[] | undefined)[] = [[root]];
  // Half the hash will do here: a clash can hide a shorter win, but never change a verdict.
  const fewestClicks = new Map([[table.hashLow, 0]]);
  let furthest = -1;

  for (let clicks = 0; clicks < byClicks.length && hasTime(); clicks++) {
    let room = width;
    for (const node of byClicks[clicks]?.sort((a, b) => a.distance - b.distance) ?? []) {
      if (node.distance === WON) {
        goTo(table, path, node);
        playFinish(table);
        return lineOf(table);
      }
      const milestone = milestones.get(node.hash) ?? -1;
      if (milestone <= furthest && room <= 0) continue;
      furthest = Math.max(furthest, milestone);
      goTo(table, path, node);
      if (isDeadEnd(table)) continue;
      room--;
      for (const step of listSteps(table)) {
        const total = takeStep(table, step) ? clicks + cost(table, step, node) : Infinity;
        if (total < (fewestClicks.get(table.hashLow) ?? Infinity)) {
          fewestClicks.set(table.hashLow, total);
          (byClicks[total] ??= []).push(reached(table, node, step));
        }
        undoTo(table, node.trailLength);
      }
    }
    byClicks[clicks] = undefined;
  }
  return undefined;
}

/** How far along the line each of its positions is. */
function milestonesOf(table: Table, line: readonly Link[]): Map<number, number> {
  const milestones = new Map([[table.hashLow, 0]]);
  for (const link of line) {
    playLink(table, link);
    milestones.set(table.hashLow, table.trail.length);
  }
  undoTo(table, 0);
  return milestones;
}

function reached(table: Table, parent: Node | undefined, step: Step | undefined): Node {
  const trailLength = table.trail.length;
  const won = playFinish(table);
  undoTo(table, trailLength);
  return {
    parent,
    step,
    depth: parent ? parent.depth + 1 : 0,
    trailLength,
    hash: table.hashLow,
    distance: won ? WON : distance(table),
  };
}

/** The clicks for a step just taken: a player also has to make the swaps that it slipped in. */
function cost({ trail }: Table, { card, to }: Step, parent: Node): number {
  let turn = parent.trailLength;
  while (trail[turn]?.card !== card || trail[turn]?.to !== to) turn++;
  return turn - parent.trailLength + 1;
}

/** Brings the table from the end of `path` to `node`, by way of their last common position. */
function goTo(table: Table, path: Node[], node: Node): void {
  if (path[node.depth] !== node && node.parent && node.step) {
    goTo(table, path, node.parent);
    takeStep(table, node.step);
    path.push(node);
  } else {
    undoTo(table, node.trailLength);
    path.length = node.depth + 1;
  }
}
