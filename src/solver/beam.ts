import { isDeadEnd } from './dead-end.ts';
import { distance } from './distance.ts';
import { lineOf, type Link, playLink, type Win } from './links.ts';
import { listSteps, playFinish, playForced, takeStep } from './steps.ts';
import { createPiles, type Step, type Piles, undoTo } from './piles.ts';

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
  const piles = createPiles(position, rules, { mergeTwins: true });
  const milestones = milestonesOf(piles, line);
  playForced(piles);
  const root = reached(piles, undefined, undefined);
  const path = [root];
  const byClicks: (Node[] | undefined)[] = [[root]];
  // Half the hash will do here: a clash can hide a shorter win, but never change a verdict.
  const fewestClicks = new Map([[piles.hashLow, 0]]);
  let furthest = -1;

  for (let clicks = 0; clicks < byClicks.length && hasTime(); clicks++) {
    let room = width;
    for (const node of byClicks[clicks]?.sort((a, b) => a.distance - b.distance) ?? []) {
      if (node.distance === WON) {
        goTo(piles, path, node);
        playFinish(piles);
        return lineOf(piles);
      }
      const milestone = milestones.get(node.hash) ?? -1;
      if (milestone <= furthest && room <= 0) continue;
      furthest = Math.max(furthest, milestone);
      goTo(piles, path, node);
      if (isDeadEnd(piles)) continue;
      room--;
      for (const step of listSteps(piles)) {
        const total = takeStep(piles, step) ? clicks + cost(piles, step, node) : Infinity;
        if (total < (fewestClicks.get(piles.hashLow) ?? Infinity)) {
          fewestClicks.set(piles.hashLow, total);
          (byClicks[total] ??= []).push(reached(piles, node, step));
        }
        undoTo(piles, node.trailLength);
      }
    }
    byClicks[clicks] = undefined;
  }
  return undefined;
}

/** How far along the line each of its positions is. */
function milestonesOf(piles: Piles, line: readonly Link[]): Map<number, number> {
  const milestones = new Map([[piles.hashLow, 0]]);
  for (const link of line) {
    playLink(piles, link);
    milestones.set(piles.hashLow, piles.trail.length);
  }
  undoTo(piles, 0);
  return milestones;
}

function reached(piles: Piles, parent: Node | undefined, step: Step | undefined): Node {
  const trailLength = piles.trail.length;
  const won = playFinish(piles);
  undoTo(piles, trailLength);
  return {
    parent,
    step,
    depth: parent ? parent.depth + 1 : 0,
    trailLength,
    hash: piles.hashLow,
    distance: won ? WON : distance(piles),
  };
}

/** The clicks for a step just taken: a player also has to make the swaps that it slipped in. */
function cost({ trail }: Piles, { card, to }: Step, parent: Node): number {
  let turn = parent.trailLength;
  while (trail[turn]?.card !== card || trail[turn]?.to !== to) turn++;
  return turn - parent.trailLength + 1;
}

/** Brings the piles from the end of `path` to `node`, by way of their last common position. */
function goTo(piles: Piles, path: Node[], node: Node): void {
  if (path[node.depth] !== node && node.parent && node.step) {
    goTo(piles, path, node.parent);
    takeStep(piles, node.step);
    path.push(node);
  } else {
    undoTo(piles, node.trailLength);
    path.length = node.depth + 1;
  }
}
