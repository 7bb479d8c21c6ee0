import type { Line, Part } from '../../contract/view.ts';
import type { Words } from '../../words/index.ts';
import type { GameState } from '../outcome.ts';

/** Lists short facts on one line: "par 38 · 12 moves". */
export function dotted(first: Part, facts: readonly string[]): Line {
  return [first, ...facts.map((fact) => ` · ${fact}`)];
}

/** The line that announces a win gives the score, so a won game has none of these. */
export function progress(
  { assistance, board }: Words,
  state: GameState,
  showsPar: boolean,
): string[] {
  if (state.status === 'won') return [];
  return [
    ...(showsPar && state.par !== undefined ? [board.par(state.par)] : []),
    board.moves(state.moveCount),
    ...(state.isPractice ? [assistance.practice.fact] : []),
    // Reviewing a game that was given up marks it, but that matters only if play goes on.
    ...(state.assisted && state.status === 'playing' ? [board.assisted] : []),
  ];
}

/** "Deal 617", "par 38", "12 moves". Before the first move they also say that it is winnable. */
export function dealFacts(words: Words, state: GameState & { deal: string }): string[] {
  const { difficulty, isFresh, status } = state;
  return [
    words.board.deal(state.rules, state.deal),
    ...(difficulty && isFresh && status !== 'won' ? [words.board.winnable(difficulty)] : []),
    ...progress(words, state, difficulty !== undefined),
  ];
}

/** At the start of Russian or Alaska, the one rule that differs from Yukon. */
export function ruleReminder(words: Words, { rules, isFresh }: GameState): Line[] {
  return rules !== 'yukon' && isFresh ? [[words.board.cousinRule[rules]]] : [];
}

/** A player who asked to be forgotten leaves no id behind. */
export function nameOf(words: Words, user: string | undefined): Part {
  return user === undefined ? words.board.someone : { user };
}
