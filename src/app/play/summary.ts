import { cardsHome } from '../../engine/board.ts';
import { againstPar, count, RULES_WORDS } from '../words.ts';
import { boardOf, type Game } from './game.ts';

/** "Deal 617 · winnable, easy · par 38 · 12 moves". */
export function describeGame(game: Game, moveCount: number): string {
  const { rules } = game.history;
  return [
    rules === 'yukon' ? `Deal ${game.deal}` : `${RULES_WORDS[rules].title} deal ${game.deal}`,
    ...(game.difficulty ? [`winnable, ${game.difficulty}`, `par ${game.par ?? '?'}`] : []),
    ...progress(game, moveCount),
  ].join(' · ');
}

export function progress(game: Game, moveCount: number): string[] {
  return [count(moveCount, 'move'), ...(game.assisted ? ['assisted'] : [])];
}

/** "in 41 moves, 3 over par (38), with help". */
export function describeWin(moves: number, par: number | undefined, assisted: boolean): string {
  const score = par === undefined ? '' : `, ${againstPar(moves - par)} (${par})`;
  return `in ${count(moves, 'move')}${score}${assisted ? ', with help' : ''}`;
}

export function describeLoss(game: Game): string {
  return `with ${count(cardsHome(boardOf(game).home), 'card')} home`;
}
