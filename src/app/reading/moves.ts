import { settle } from '../../engine/automatic.ts';
import { blind } from '../../engine/blind.ts';
import { type Board, isHome, isWon, type Move } from '../../engine/board.ts';
import { violation } from '../../engine/moves.ts';
import { applyMove, type Position, visible } from '../../engine/position.ts';
import type { Rules } from '../../engine/rules.ts';
import { isMove, meaningOf, type Phrase } from './meaning.ts';
import { commasPartMoves, takePhrase } from './phrases.ts';
import type { Unread } from './problems.ts';
import { type Token, tokenise } from './tokens.ts';
import type { Vocabulary } from './vocabulary.ts';

interface MoveSettings {
  /** Whether safe cards go home by themselves. */
  readonly automatic: boolean;
  /** Refuses a line that uses a card which it turns up, since trying such lines is a way to peek. */
  readonly visibleOnly: boolean;
}

/** All of the typed moves, ready to play one after another, or else why none is played. */
export function readTypedMoves(
  text: string,
  position: Position,
  rules: Rules,
  { automatic, visibleOnly }: MoveSettings,
  vocabulary?: Vocabulary,
): { moves: Move[] } | Unread {
  const read = tokenise(text, vocabulary);
  if ('problem' in read) return read;
  // A problem always comes from this reading. One that knew the hidden cards could give one away.
  const unseen = followTokens(read.tokens, blind(visible(position)), rules, automatic);
  if ('moves' in unseen) return { moves: stillToPlay(unseen.moves, position, rules, automatic) };
  if (visibleOnly) return unseen;
  const seen = followTokens(read.tokens, position, rules, automatic);
  return 'moves' in seen ? { moves: seen.moves } : unseen;
}

/** Works out which moves the tokens mean, by playing them one after another. */
export function followTokens(
  tokens: readonly Token[],
  start: Position,
  rules: Rules,
  automatic: boolean,
): { moves: Move[]; end: Position } | Unread {
  if (tokens.length === 0) return { problem: { code: 'no-move-named' } };
  const context = { rules, commasPartMoves: commasPartMoves(tokens) };
  const moves: Move[] = [];
  let [position, rest] = [start, tokens];
  for (let ordinal = 1; !isWon(position.home); ordinal++) {
    const taken = takePhrase(rest, { ...context, position });
    if (!taken) break;
    rest = taken.rest;
    const board = visible(position);
    const isOneOfSeveral = ordinal > 1 || rest.length > 0;
    if (isOneOfSeveral && hasHappened(board, taken.phrase)) continue;
    const meaning = meaningOf(board, taken.phrase, rules);
    if (!isMove(meaning)) {
      return { problem: isOneOfSeveral ? { code: 'in-line', ordinal, problem: meaning } : meaning };
    }
    moves.push(meaning);
    position = after(position, meaning, rules, automatic);
  }
  return moves.length > 0 ? { moves, end: position } : { problem: { code: 'all-home' } };
}

/** A pasted line may spell out foundation moves that happen by themselves. */
function hasHappened(board: Board, { source, target }: Phrase): boolean {
  const isSentHome = !target || target.kind === 'home';
  return source.kind === 'card' && isSentHome && isHome(board.home, source.card);
}

/** A card that the line turns up may send others home before their moves come. */
function stillToPlay(
  moves: readonly Move[],
  start: Position,
  rules: Rules,
  automatic: boolean,
): Move[] {
  const left: Move[] = [];
  let position = start;
  for (const move of moves) {
    if (isHome(position.home, move.card)) continue;
    if (violation(visible(position), move, rules))
      throw new Error('A move that was read is not legal');
    left.push(move);
    position = after(position, move, rules, automatic);
  }
  return left;
}

function after(position: Position, move: Move, rules: Rules, automatic: boolean): Position {
  const moved = applyMove(position, move);
  return automatic ? settle(moved, rules).position : moved;
}
