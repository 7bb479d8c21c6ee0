import type { Position } from '../engine/position.ts';
import type { Diagnosis } from './contract.ts';
import { type Answer, VERDICT_NODES } from './prove.ts';

/** For a whole game. They keep a review under a second. */
const MAX_NODES = 70_000;
const MAX_PROBES = 20;
const MAX_UNDECIDED = 4;
/** Once one position is too hard, its neighbours are either as hard or easy. */
const NODES_AFTER_UNDECIDED = 6000;

/**
 * Bisects a game. Each position was reached from the one before, so all before a winnable position
 * are winnable, and all after a lost one are lost.
 */
export async function diagnose(
  positions: readonly Position[],
  probe: (position: Position, nodes: number) => Promise<Answer | undefined>,
): Promise<Diagnosis> {
  const { length } = positions;
  let found: Diagnosis = {};
  const undecided: number[] = [];
  let nodes = 0;
  for (let probes = 0; probes < MAX_PROBES && nodes < MAX_NODES; probes++) {
    const won = found.lastWinnable?.index ?? -1;
    // The end comes first: if it can be won, there is nothing more to find.
    const index = probes === 0 ? length - 1 : nextProbe(won, found.firstLost ?? length, undecided);
    const position = positions[index];
    const limit = undecided.length > 0 ? NODES_AFTER_UNDECIDED : VERDICT_NODES;
    const answer = position && (await probe(position, Math.min(limit, MAX_NODES - nodes)));
    if (!answer) break;
    nodes += answer.nodes;
    const { verdict } = answer;
    if (verdict.verdict === 'won') {
      found = { ...found, lastWinnable: { index, clicks: verdict.clicks } };
    } else if (verdict.verdict === 'lost') {
      found = { ...found, firstLost: index };
    } else if (undecided.push(index) === MAX_UNDECIDED) {
      break;
    }
  }
  return found;
}

/**
 * The middle of the untried stretch that follows `won`, or of the one that leads up to `lost` if
 * that is longer. What lies between two undecided positions is likely undecided too, so it waits.
 * Gives -1 when all have been tried.
 */
function nextProbe(won: number, lost: number, undecided: readonly number[]): number {
  // The deal itself is usually easy, and gives the player somewhere to go back to.
  if (won < 0 && lost > 0 && undecided.length > 1 && !undecided.includes(0)) return 0;
  const inside = undecided.filter((index) => index > won && index < lost).sort((a, b) => a - b);
  const fences = [won, ...inside, lost];
  const gaps = fences.slice(1).map((end, at) => ({ start: fences[at] ?? won, end }));
  const outer = gaps.filter(({ start, end }) => start === won || end === lost);
  const [gap] = [...outer.sort((a, b) => b.end - b.start - (a.end - a.start)), ...gaps].filter(
    ({ start, end }) => end - start > 1,
  );
  return gap ? (gap.start + gap.end) >> 1 : -1;
}
