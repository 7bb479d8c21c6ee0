import { isDeadEnd } from './dead-end.ts';
import { countNode, type Effort } from './effort.ts';
import { type Ordering, sortSteps } from './ordering.ts';
import { Seen } from './seen.ts';
import { isSwap, listSteps, playForced, takeStep } from './steps.ts';
import { type Piles, undoTo } from './piles.ts';

export type Outcome = 'won' | 'lost' | 'unknown';

/** How many lost positions the first dive may meet, and how much more each later one may. */
const FIRST_PATIENCE = 15;
const PATIENCE_GROWTH = 1.1;
/** Only Alaska's swaps can make a line this long. A longer one might overflow the stack. */
const MAX_TRAIL = 1000;

/** A depth-first search that can be stopped and taken up again. */
interface Search {
  readonly piles: Piles;
  readonly effort: Effort;
  readonly ordering: Ordering;
  /** Positions that are lost or are being searched, so that entering them gains nothing. */
  readonly seen: Seen;
  /** The hashes in `seen` that are not proved lost, in halves. */
  readonly unproved: number[];
  dives: number;
  patience: number;
  lastNode: number;
}

export function startSearch(piles: Piles, effort: Effort, ordering: Ordering): Search {
  playForced(piles);
  const seen = new Seen();
  return { piles, effort, ordering, seen, unproved: [], dives: 0, patience: 0, lastNode: 0 };
}

/**
 * Searches up to `nodes` more positions. After a win, `piles.trail` holds the moves.
 *
 * One early mistake can bury a search in a hopeless branch, so it keeps diving again from the top,
 * with noise added to the order of the steps. What it has proved lost stays known.
 */
export function continueSearch(search: Search, nodes: number): Outcome {
  const { piles, effort, seen, unproved } = search;
  const top = piles.trail.length;
  search.lastNode = effort.nodes + nodes;
  for (; effort.nodes < search.lastNode && !effort.spent; search.dives++) {
    search.patience = Math.round(FIRST_PATIENCE * PATIENCE_GROWTH ** search.dives);
    const outcome = dive(search);
    if (outcome !== 'unknown') return outcome;
    undoTo(piles, top);
    while (unproved.length > 0) seen.delete(unproved.pop() as number, unproved.pop() as number);
  }
  return 'unknown';
}

function dive(search: Search): Outcome {
  const { piles, effort } = search;
  if (piles.inPlay === 0) return 'won';
  if (search.patience <= 0 || effort.nodes >= search.lastNode || effort.spent) return 'unknown';
  if (piles.trail.length > MAX_TRAIL) return 'unknown';
  if (!search.seen.add(piles.hashLow, piles.hashHigh)) return 'lost';
  countNode(effort);
  const outcome = isDeadEnd(piles) ? 'lost' : branch(search);
  if (outcome === 'lost') search.patience--;
  return outcome;
}

function branch(search: Search): Outcome {
  const { piles, effort, ordering, unproved } = search;
  const here = piles.trail.length;
  unproved.push(piles.hashHigh, piles.hashLow);
  const steps = sortSteps(
    listSteps(piles),
    (step) => ordering(piles, step) + (search.dives > 0 ? effort.random() : 0),
  );
  for (const step of steps) {
    const unprovedBefore = unproved.length;
    const reversible = isSwap(piles, step);
    const outcome = takeStep(piles, step) ? dive(search) : 'lost';
    if (outcome !== 'lost') return outcome;
    undoTo(piles, here);
    // Past a swap, "lost" may only mean that the way on leads back through here. Past any other
    // step there is no way back, so all that was searched there is proved lost.
    if (!reversible) unproved.length = unprovedBefore;
  }
  return 'lost';
}
