import type { Card } from '../engine/cards.ts';
import type { Position } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import type { Effort } from './effort.ts';
import { byRuleOfThumb, following, type Ordering } from './ordering.ts';
import { continueSearch, type Outcome, startSearch } from './search.ts';
import { hostRulesOf } from './hosts.ts';
import { createPiles, type Piles } from './piles.ts';

/*
 * A hard deal turns on a few cards, but a plain search also tries all the moves that do not matter,
 * in every combination. An easier game leaves those out. In it, a *relaxed* card needs no room: as
 * soon as one of its hosts is exposed outside its own pile, or has gone home, it is set aside with
 * that pile, where all stays in play. It covers nothing, so there is no choice to make.
 *
 * Why a loss there is a real loss, under any rules: follow a real win, skipping the moves of
 * relaxed cards and of cards that are home already. Whatever lies on a card in the easier game
 * also does in the real one, so every real move stays possible, and each relaxed card leaves its
 * place no later than it really does. A host goes home early only if no exact card can use it.
 */

/** Nodes for each game of the first sweep, and how much more each later sweep gets. */
const FIRST_NODES = 300;
const NODES_GROWTH = 1.1;

/** What one sweep hands on to the next. */
export interface Sweeps {
  /** Groups of cards, in the order in which they are made exact. */
  readonly groups: (readonly Card[])[];
  ordering: Ordering;
  nodesPerGame: number;
}

export function startSweeps(rules: Rules): Sweeps {
  return {
    groups: [...hostRulesOf(rules).groups],
    ordering: byRuleOfThumb,
    nodesPerGame: FIRST_NODES,
  };
}

/**
 * Starts with every card relaxed and makes one group after another exact, each time following the
 * win of the game before. The last game is the real one.
 *
 * A group that makes the search stall goes to the front for the next sweep. So the troublesome
 * cards meet early, in a tiny game, which either is lost or shows the later ones the way through.
 */
export function sweep(
  position: Position,
  rules: Rules,
  sweeps: Sweeps,
  effort: Effort,
): { outcome: Outcome; piles: Piles } {
  const { groups } = sweeps;
  for (let exact = 1; ; exact++) {
    const relaxed = groups.slice(exact).flat();
    const piles = createPiles(position, rules, { mergeTwins: true, relaxed });
    const search = startSearch(piles, effort, sweeps.ordering);
    const outcome = continueSearch(search, sweeps.nodesPerGame);
    if (outcome === 'unknown') {
      groups.unshift(...groups.splice(exact - 1, 1));
      sweeps.nodesPerGame = Math.round(sweeps.nodesPerGame * NODES_GROWTH);
    }
    if (outcome !== 'won' || relaxed.length === 0) return { outcome, piles };
    sweeps.ordering = following(piles);
  }
}
