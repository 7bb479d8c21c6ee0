import { cardsHome } from '../../engine/board.ts';
import type { Line } from '../contract/view.ts';
import { count, RULES_WORDS } from '../old-words.ts';
import { boardOf, type Game, isComplete } from './game.ts';

/** "Deal 617 · par 38 · 12 moves". Before the first move it also says that the deal is winnable. */
export function describeGame(game: Game, moveCount: number): string {
  const { rules } = game.history;
  const name =
    rules === 'yukon' ? `Deal ${game.deal}` : `${RULES_WORDS[rules].title} deal ${game.deal}`;
  // The line that announces a win gives the score.
  if (isComplete(game)) return name;
  return [
    name,
    ...(game.difficulty && game.spent === 0 ? [`winnable, ${game.difficulty}`] : []),
    ...(game.difficulty ? [`par ${game.par ?? '?'}`] : []),
    ...progress(game, moveCount),
  ].join(' · ');
}

export function progress(game: Game, moveCount: number): string[] {
  return [count(moveCount, 'move'), ...(game.assisted ? ['assisted'] : [])];
}

/** "in 41 moves (par 38, assisted)". */
export function describeWin(moves: number, par: number | undefined, assisted: boolean): string {
  const notes = [...(par === undefined ? [] : [`par ${par}`]), ...(assisted ? ['assisted'] : [])];
  return `in ${count(moves, 'move')}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

/** At the start of Russian or Alaska, the one rule that differs from Yukon. */
export function ruleReminder({ history: { rules }, spent }: Game): Line[] {
  return rules === 'yukon' || spent > 0
    ? []
    : [[`Here a card goes on one that is ${RULES_WORDS[rules].build}.`]];
}

export function describeLoss(game: Game): string {
  return `with ${count(cardsHome(boardOf(game).home), 'card')} home`;
}
