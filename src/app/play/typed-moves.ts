import { blind } from '../../engine/blind.ts';
import { isHome } from '../../engine/board.ts';
import { MAX_TURNS, play, present } from '../../engine/history.ts';
import { violation } from '../../engine/moves.ts';
import { visible } from '../../engine/position.ts';
import { RULES } from '../../engine/rules.ts';
import { type Call, type Handled, refuse, type Refused } from '../call.ts';
import { outOfPlay, TOO_LONG } from './actions.ts';
import { sendBoard } from './delivery.ts';
import { boardOf, type Game, revise } from './game.ts';
import { readMoves } from './move-reader.ts';
import { type Token, tokenise } from './move-tokens.ts';
import type { Seat, Seated } from './seat.ts';

const EXAMPLE = { code: '/yukon move 7h 8s' };

/** Plays all of the typed moves or none, and answers with the new board. */
export async function typeMoves(call: Call, seat: Seat, text: string): Handled {
  const tokens = tokenise(text);
  if (!tokens.ok) return refuse(`${tokens.reason} Try something like `, EXAMPLE, '.');
  if (tokens.value.length === 0)
    return refuse('Name a card and where it goes, as in ', EXAMPLE, '.');
  const done = await seat.update((seated) => {
    const played = outOfPlay(seated.game, 'move') ?? playTokens(seated, tokens.value, call.now());
    return 'refusal' in played
      ? { result: played, passive: true }
      : { game: played, result: undefined };
  });
  if (!done) return seat.empty;
  return done.result ?? sendBoard(call, seat, done.sitting);
}

function playTokens(
  { game, settings, ranked }: Seated,
  tokens: Token[],
  now: number,
): Game | Refused {
  const rules = RULES[game.history.rules];
  const automatic = settings.automatic === 'on';
  // The refusal comes from a reading without the hidden cards, or it could give one away. Outside
  // ranked play, a line that runs on through cards it turns up is still played if it all works.
  const unseen = readMoves(blind(boardOf(game)), tokens, rules, automatic);
  const { position } = present(game.history);
  const reading = unseen.ok || ranked ? unseen : readMoves(position, tokens, rules, automatic);
  if (!reading.ok) return refuse(unseen.ok ? reading.reason : unseen.reason);

  let { history } = game;
  for (const move of reading.value.moves) {
    const board = visible(present(history).position);
    // A card that the line turned up may have sent others home ahead of it.
    if (isHome(board.home, move.card)) continue;
    if (violation(board, move, rules)) throw new Error('A move that was read is not legal');
    if (history.cursor >= MAX_TURNS) return TOO_LONG;
    history = play(history, move, automatic);
  }
  return revise(game, { history }, now);
}
