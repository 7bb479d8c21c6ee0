import type { Line } from '../contract/view.ts';
import type { Words } from '../words/index.ts';
import type { Result } from './result.ts';

/** Also how far from par a win can be before its points stop changing. */
const LENGTH = 10;
const CARDS_A_SQUARE = 5;
const SQUARES = { level: '🟩', under: '⭐', over: '🟨', home: '🟦', left: '⬜' };
export const ASSISTED_SIGN = '💡';
const WON_SIGN = '🏆';
const LOST_SIGN = '🏳️';

/** A result as ten squares, with their key. A win is measured against par, and a loss in cards home. */
export function stripLines({ league }: Words, result: Result): Line[] {
  const { status, assisted, moves, par, home } = result;
  if (status !== 'won') {
    const filled = Math.min(LENGTH - 1, Math.floor(home / CARDS_A_SQUARE));
    const squares = SQUARES.home.repeat(filled) + SQUARES.left.repeat(LENGTH - filled);
    return [[squares + LOST_SIGN], [`${SQUARES.home} = ${league.cardsHome(CARDS_A_SQUARE)}`]];
  }
  const marked = Math.min(LENGTH, Math.abs(moves - par));
  const side = moves < par ? 'under' : 'over';
  const squares = SQUARES.level.repeat(LENGTH - marked) + SQUARES[side].repeat(marked);
  const explained = marked === 0 ? 'level' : side;
  return [
    [squares + (assisted ? ASSISTED_SIGN : WON_SIGN)],
    [`${SQUARES[explained]} = ${league.share.key[explained]}`],
  ];
}
