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
  readonly key: number;
  readonly distance: number;
}

const WON = -Infinity;

/**
 * Looks for a win in few clicks: for each number of clicks, it follows only the `width` positions
 * that look nearest to a win. It also follows any that is further along the known line than it has
 * been before, so only running out of time can make it fail.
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
  const followed = new Set<number>();
  let furthest = -1;

  for (let clicks = 0; clicks < byClicks.length && hasTime(); clicks++) {
    let room = width;
    for (const node of byClicks[clicks]?.sort((a, b) => a.distance - b.distance) ?? []) {
      if (node.distance === WON) {
        goTo(table, path, node);
        playFinish(table);
        return lineOf(table);
      }
      const milestone = milestones.get(node.key) ?? -1;
      if (milestone <= furthest && (room <= 0 || followed.has(node.key))) continue;
      furthest = Math.max(furthest, milestone);
      followed.add(node.key);
      goTo(table, path, node);
      if (isDeadEnd(table)) continue;
      room--;
      for (const step of listSteps(table)) {
        if (takeStep(table, step)) {
          const cost = 1 + swapsBefore(table, step, node.trailLength);
          (byClicks[clicks + cost] ??= []).push(reached(table, node, step));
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
  const milestones = new Map([[keyOf(table), 0]]);
  for (const link of line) {
    playLink(table, link);
    milestones.set(keyOf(table), table.trail.length);
  }
  undoTo(table, 0);
  return milestones;
}

/** As much of the hash as a number holds. */
function keyOf(table: Table): number {
  return table.hashLow * 2 ** 21 + (table.hashHigh >>> 11);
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
    key: keyOf(table),
    distance: won ? WON : distance(table),
  };
}

/** A player has to click the swaps that `takeStep` slipped in. */
function swapsBefore({ trail }: Table, { card, to }: Step, start: number): number {
  let swaps = 0;
  while (trail[start + swaps]?.card !== card || trail[start + swaps]?.to !== to) swaps++;
  return swaps;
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
