import { isHome } from '../../engine/board.ts';
import type { Card } from '../../engine/cards.ts';
import { violation } from '../../engine/moves.ts';
import { applyMove, type Position, visible } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { isMove, meaningOf, movesOf, type Phrase } from './meaning.ts';
import { isParted, type Token } from './tokens.ts';

/** What decides where one typed move ends and the next begins. */
interface Context {
  readonly position: Position;
  readonly rules: Rules;
  readonly commasPartMoves: boolean;
}

/** In "7h 8s, as" commas part the moves. In "7h, 8s" the comma may be all that parts the cards. */
export function commasPartMoves(tokens: readonly Token[]): boolean {
  return tokens.slice(1).some((token) => token.joint !== 'comma');
}

/** Takes the first move off the tokens. Undefined if there are none. */
export function takePhrase(
  tokens: readonly Token[],
  context: Context,
): { phrase: Phrase; rest: readonly Token[] } | undefined {
  const [source, next, third] = tokens;
  if (!source) return undefined;
  if (source.kind === 'number') {
    // A button's label starts with its card's column: "3 7♥ → 8♠".
    if (next?.kind === 'card' && next.joint === 'none' && third?.joint === 'onto') {
      return takePhrase(tokens.slice(1), context);
    }
    if (source.number > 10) return { phrase: splitDigits(source.number), rest: tokens.slice(1) };
  }
  return next && !startsAnotherMove(source, next, third, context)
    ? { phrase: { source, target: next }, rest: tokens.slice(2) }
    : { phrase: { source }, rest: tokens.slice(1) };
}

/** "35" is "3 5". */
function splitDigits(number: number): Phrase {
  return {
    source: { kind: 'number', number: Math.floor(number / 10), joint: 'none' },
    target: { kind: 'number', number: number % 10, joint: 'none' },
  };
}

function startsAnotherMove(
  source: Token,
  next: Token,
  third: Token | undefined,
  { position, rules, commasPartMoves }: Context,
): boolean {
  if (next.joint === 'then' || (next.joint === 'comma' && commasPartMoves)) {
    return next.kind === 'card' || next.kind === 'number';
  }
  if (source.kind !== 'card' || next.kind !== 'card' || next.joint === 'onto') return false;
  const board = visible(position);
  if (isMove(meaningOf(board, { source, target: next }, rules))) return false;
  if (next.joint === 'comma' || isHome(board.home, source.card)) return true;
  // Two cards are otherwise one move, so that a mistake is refused and not played as two. The
  // exception is a card that can only go home, before a whole move or another such card.
  const [only, other] = movesOf(board, source.card, rules);
  if (only?.to !== 'home' || other) return false;
  if (third && !isParted(third)) return true;
  return canBeHome(applyMove(position, only), next.card, rules);
}

function canBeHome(position: Position, card: Card, rules: Rules): boolean {
  return isHome(position.home, card) || !violation(visible(position), { card, to: 'home' }, rules);
}
