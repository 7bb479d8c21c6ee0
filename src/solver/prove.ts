import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { toClicks } from './clicks.ts';
import type { Verdict } from './contract.ts';
import { decide } from './decide.ts';
import { nodeBudget } from './effort.ts';
import { shorten } from './shorten.ts';

/** Sized so that no job keeps a worker for much more than a fifth of a second. */
export const VERDICT_NODES = 40_000;
export const SHORTENING_NODES = 3500;
/** A line of more moves than this wanders, and is worth a little shortening even as a proof. */
const WANDERING = 160;
const BRIEF_SHORTENING_NODES = 200;

export interface Answer {
  readonly verdict: Verdict;
  /** The work that it took. */
  readonly nodes: number;
}

/** Decides a position. A win is as the search found it, unless `shortening` nodes are given. */
export function prove(position: Position, rules: Rules, limit: number, shortening = 0): Answer {
  const decision = decide(position, rules, nodeBudget(limit));
  const { verdict, nodes } = decision;
  if (verdict !== 'won') return { verdict: { verdict }, nodes };
  const win = { position, rules, line: decision.line };
  const effort = shortening || (win.line.length > WANDERING ? BRIEF_SHORTENING_NODES : 0);
  const clicks = effort > 0 ? shorten(win, effort) : toClicks(win);
  return { verdict: { verdict, clicks }, nodes: nodes + effort };
}
