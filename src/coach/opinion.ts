import { settle } from '../engine/automatic.ts';
import { blind } from '../engine/blind.ts';
import { type Board, isWon, type Move, targetOf } from '../engine/board.ts';
import type { Rules, RulesName } from '../engine/rules.ts';
import { stuck } from '../engine/stuck.ts';
import type { Chance } from './contract.ts';
import { CODES, columnToTurn, layoutOf, sendSafeHome } from './layout.ts';
import { type Option, optionsFor } from './options.ts';
import { stepId } from './steps.ts';

/**
 * How far the network's estimates run high, or low if negative. An even chance is corrected by a
 * quarter of this, and others by less. Between -1 and 1, it cannot change the order of moves.
 */
const OPTIMISM: Record<RulesName, number> = { yukon: 0.08, russian: 0.06, alaska: -0.25 };

/** What the coach makes of a board. Chances are worked out only when they are asked for. */
export interface Opinion {
  readonly board: Board;
  readonly rules: Rules;
  /** Absent if the game is won or stuck. */
  readonly move?: Move;
  /** Whether `move` is one that the engine would make by itself. */
  readonly isAutomatic: boolean;
  /** The steps that follow any automatic moves, the coach's choice first. */
  readonly options: readonly Option[];
  chance(): Chance;
  /** The step that a legal move is. Undefined for a swap or an automatic move, which cost nothing. */
  optionOf(move: Move): Option | undefined;
  /** Never more than `chance`. */
  chanceOf(move: Move): Chance;
}

export function consider(board: Board, rules: Rules): Opinion {
  const settled = settle(blind(board), rules);
  const [automatic] = settled.moves;
  const isOver = isWon(settled.position.home);
  const isStuck = !automatic && stuck(board, rules) !== undefined;

  const coach = optionsFor(rules);
  const layout = layoutOf(board);
  sendSafeHome(layout, coach.fits);
  const options = isOver || isStuck ? [] : coach.rank(layout);

  const chance = (): Chance => {
    if (isOver) return 1;
    const byTurning = columnToTurn(layout) < 0 ? 0 : coach.lookAhead.glance(layout);
    return stated(Math.max(byTurning, options[0]?.chance() ?? 0), rules);
  };
  const optionOf = (move: Move): Option | undefined => {
    const onto = move.to === 'home' ? CODES.HOME : (targetOf(board, move) ?? CODES.EMPTY);
    return options.find(({ id }) => id === stepId(move.card, onto));
  };
  return {
    board,
    rules,
    move: automatic ?? options[0]?.move,
    isAutomatic: automatic !== undefined,
    options,
    chance,
    optionOf,
    chanceOf: (move) => Math.min(chance(), stated(optionOf(move)?.chance() ?? 1, rules)),
  };
}

function stated(estimate: Chance, rules: Rules): Chance {
  return estimate - OPTIMISM[rules.name] * estimate * (1 - estimate);
}
