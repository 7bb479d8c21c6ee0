import { blind } from '../engine/blind.ts';
import { type Board, isNextHome, type Move, sameMove, targetOf } from '../engine/board.ts';
import { type Card, KING, rankOf } from '../engine/cards.ts';
import { legalMoves } from '../engine/moves.ts';
import { applyMove, visible } from '../engine/position.ts';
import type { Rules } from '../engine/rules.ts';
import { type Comparison, type Flaw, NOTICEABLE, type Reason } from './contract.ts';
import { followUpOf, lineFrom } from './follow-up.ts';
import { CODES, type Layout } from './layout.ts';
import { isFaceDown, kingsInNeed, meritOf, misplaced } from './merits.ts';
import { consider, type Opinion } from './opinion.ts';
import { type Option, optionsFor } from './options.ts';
import { Reach } from './reach.ts';

/** A card counts as blocked once it is this many moves further off. */
const SETBACK = 3;

/** What a move achieves, and what it leads up to. Any legal move will do. */
export function purposeOf(opinion: Opinion, move: Move): Reason {
  const { board, rules } = opinion;
  const isOwn = opinion.move !== undefined && sameMove(opinion.move, move);
  const merit = meritOf(board, move, rules, {
    aim: isOwn ? opinion.options[0]?.card : undefined,
    order: (after) => consider(after, rules).options.map(({ card }) => card),
  });
  // After a swap that was not its own, the coach might only swap back.
  const hasLine = !opinion.isAutomatic && (isOwn || opinion.optionOf(move) !== undefined);
  const followUp = hasLine && followUpOf(board, lineFrom(board, move, rules), rules);
  return followUp ? { merit, followUp } : { merit };
}

/** How the coach's own move beats `over`. */
export function compare(opinion: Opinion, over: Move): Comparison {
  const [best] = opinion.options;
  const [chance, overChance] = [opinion.chance(), opinion.chanceOf(over)];
  const isClear = chance - overChance >= NOTICEABLE;
  const flaw = best && isClear ? flawOf(opinion, over, best) : undefined;
  return { chance, over: { move: over, chance: overChance }, flaw };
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
  // Calling the covered card blocked would suggest that covered cards cannot move.
  const held = waiting.filter((card) => card !== target && !stillFree.includes(card));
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
