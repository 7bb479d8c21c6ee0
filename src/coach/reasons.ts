import { isAutomatic, isSafe, settle } from '../engine/automatic.ts';
import { blind } from '../engine/blind.ts';
import {
  type Board,
  columnOf,
  isHome,
  isNextHome,
  isWon,
  type Move,
  targetOf,
} from '../engine/board.ts';
import { type Card, cardOf, KING, rankOf, SUITS } from '../engine/cards.ts';
import { headsColumn, legalMoves, violation } from '../engine/moves.ts';
import { applyMove, visible } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { type Flaw, type Merit, NOTICEABLE, type Reason } from './contract.ts';
import { CODES, type Layout } from './layout.ts';
import { consider, type Opinion } from './opinion.ts';
import { type Option, optionsFor } from './options.ts';
import { Reach } from './reach.ts';

/** A card counts as blocked once it is this many moves further off. */
const SETBACK = 3;

/** Why the coach's `move` beats `over`. */
export function reasonFor(opinion: Opinion, move: Move, over: Move | undefined): Reason {
  const { board, rules, options } = opinion;
  const [best] = options;
  const merit = meritOf(board, move, rules, {
    aim: best?.card,
    order: (after) => consider(after, rules).options.map(({ card }) => card),
  });
  if (!over) return { merit };
  const [chance, overChance] = [opinion.chance(), opinion.chanceOf(over)];
  const isClear = chance - overChance >= NOTICEABLE;
  const flaw = best && isClear ? flawOf(opinion, over, best) : undefined;
  return { merit, chance, over: { move: over, chance: overChance }, flaw };
}

/** What is meant to follow a move, so that its merit names the cards that the next hint will. */
interface Sequel {
  /** The card whose move this one leads up to, if it only changes hosts. */
  readonly aim: Card | undefined;
  /** The cards to move from the board after it, the first to go first. */
  readonly order: (after: Board) => readonly Card[];
}

export function meritOf(board: Board, move: Move, rules: Rules, { aim, order }: Sequel): Merit {
  const position = blind(board);
  if (isAutomatic(position, move, rules)) {
    return { code: isSafe(board.home, move.card, rules) ? 'safe-home' : 'finishes' };
  }
  const next = applyMove(position, move);
  if (isWon(settle(next, rules).position.home)) return { code: 'finishes' };

  const after = visible(next);
  const firstOf = (cards: readonly Card[]): Card | undefined =>
    (cards.length > 1 ? order(after).find((each) => cards.includes(each)) : undefined) ?? cards[0];
  const column = columnOf(board, move.card);
  const card = beneath(board, move.card);
  if (card === undefined) {
    if (board.columns[column]?.hidden !== 0) return { code: 'turns-card', column };
    const kings = kingsInNeed(after, rules);
    if (kings.length === 0) return { code: 'empties', column };
    return {
      code: 'makes-room',
      column,
      king: firstOf(kings.filter((king) => !isFaceDown(after, king))),
    };
  }

  const guests = misplaced(after, rules).filter(
    (guest) => !violation(after, { card: guest, to: column }, rules),
  );
  const isSwap = move.to !== 'home' && rules.fits(move.card, card);
  if (isSwap && aim !== undefined && aim !== card && columnOf(board, aim) >= 0) {
    if (guests.includes(aim)) return { code: 'frees-host', card, guest: aim };
    if (aim !== move.card) return { code: 'prepares', card: aim };
  }
  if (isNextHome(after.home, card)) return { code: 'frees-for-home', card };
  const guest = firstOf(guests);
  return guest === undefined ? { code: 'uncovers', card } : { code: 'frees-host', card, guest };
}

/** Compares how far off each card is after the move, and after the better one. */
export function flawOf(
  opinion: Opinion,
  move: Move,
  { after: afterBetter }: Option,
): Flaw | undefined {
  const { board, rules } = opinion;
  const afterMove = opinion.optionOf(move)?.after;
  if (!afterMove) return undefined;
  const waiting = misplaced(board, rules).filter((card) => card !== move.card);
  if (move.to === 'home') {
    const { card } = move;
    const guest = waiting.find((other) => rules.fits(other, card));
    if (guest !== undefined) return { code: 'still-needed', card, guest };
    if (rules.guestsOf(card).some((other) => isFaceDown(board, other))) {
      return { code: 'still-needed', card };
    }
  }

  const worse = reachOf(afterMove, rules);
  const better = reachOf(afterBetter, rules);
  // A card that is home, or placed, has no wait left.
  const wait = (reach: Reach, layout: Layout, card: Card): number =>
    reach.placed[card] === 1 || layout[card] === CODES.HOME ? 0 : (reach.lifted[card] as number);
  const delay = (card: Card): number =>
    wait(worse, afterMove, card) - wait(better, afterBetter, card);

  const target = targetOf(board, move);
  const fillsColumn = move.to !== 'home' && target === undefined;
  const isRival = (card: Card): boolean =>
    target === undefined ? fillsColumn && rankOf(card) === KING : rules.fits(card, target);
  const stillFree = freeAfter(board, move, rules);
  const held = waiting.filter((card) => !stillFree.includes(card));
  // Of the cards held up, the one that could have moved first is likeliest to hold up the rest.
  const [soonest] = held
    .filter((card) => delay(card) >= SETBACK)
    .sort((a, b) => wait(better, afterBetter, a) - wait(better, afterBetter, b));
  const blocked = held.find((card) => isRival(card) && delay(card) > 1) ?? soonest;
  if (blocked !== undefined) return { code: 'blocks', card: blocked };

  if (fillsColumn) {
    const isWanted = kingsInNeed(board, rules).some((king) => king !== move.card);
    const isLast = !hasEmptyColumn(afterMove) && hasEmptyColumn(afterBetter);
    return isWanted && isLast ? { code: 'fills-column' } : undefined;
  }
  const covered = move.to === 'home' ? [] : (board.columns[move.to]?.up ?? []);
  const buried = covered.find((card) => isNextHome(board.home, card));
  return buried === undefined ? undefined : { code: 'buries', card: buried };
}

/** The cards that can move straight after `move`, whatever it turns. */
function freeAfter(board: Board, move: Move, rules: Rules): Card[] {
  const after = visible(applyMove(blind(board), move));
  const isSeen = (card: Card | undefined): boolean =>
    card === undefined || !isFaceDown(board, card);
  return legalMoves(after, rules)
    .filter((next) => isSeen(targetOf(after, next)))
    .map(({ card }) => card);
}

/** The Kings that have yet to head a column, face-down ones too. */
function kingsInNeed(board: Board, rules: Rules): Card[] {
  const waiting = misplaced(board, rules);
  const kings = SUITS.map((suit) => cardOf(KING, suit));
  return kings.filter((king) => waiting.includes(king) || isFaceDown(board, king));
}

function hasEmptyColumn(layout: Layout): boolean {
  const { BASE, COLUMNS, HIDDEN, TOP } = CODES;
  return layout
    .subarray(TOP, TOP + COLUMNS)
    .some((top, column) => top === BASE + column && layout[HIDDEN + column] === 0);
}

function reachOf(layout: Layout, rules: Rules): Reach {
  const reach = new Reach(optionsFor(rules).fits);
  reach.measure(layout);
  return reach;
}

function beneath(board: Board, card: Card): Card | undefined {
  const up = board.columns[columnOf(board, card)]?.up ?? [];
  return up[up.indexOf(card) - 1];
}

function isFaceDown(board: Board, card: Card): boolean {
  return !isHome(board.home, card) && columnOf(board, card) < 0;
}

/** The face-up cards that lie on no host. */
function misplaced(board: Board, rules: Rules): Card[] {
  return board.columns.flatMap(({ up }) =>
    up.filter((card, index) => {
      const under = up[index - 1];
      if (under !== undefined) return !rules.fits(card, under);
      return rankOf(card) !== KING || !headsColumn(board, card);
    }),
  );
}
