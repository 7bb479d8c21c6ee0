import { type Board, type Move, sameMove } from '../engine/board.ts';
import type { Rules } from '../engine/rules.ts';
import {
  type Appraisal,
  type Chance,
  type Choice,
  type Correction,
  MARGIN_OF_ERROR,
  type Mistake,
  type RatedMove,
  type UnluckyCard,
} from './contract.ts';
import { lineFrom } from './follow-up.ts';
import { turnedCards } from './merits.ts';
import { consider, type Opinion } from './opinion.ts';
import { compare, purposeOf } from './reasons.ts';
import { rehearse } from './rehearsal.ts';

/** A turned card is worth a mention if it costs this much. */
const UNLUCKY = 0.15;
/** A game with less hope than this has no choice left that matters. */
const HOPELESS = 0.02;
const BEST_MOVES = 3;

/** `moves[index]` was played on `boards[index]`, and led to the next board. */
export function appraise(
  boards: readonly Board[],
  moves: readonly Move[],
  rules: Rules,
): Appraisal {
  const opinions = boards.map((board) => consider(board, rules));
  const chances = opinions.map((opinion) => opinion.chance());
  const kept: Chance[] = [];
  const choices: Choice[] = [];
  const moments: (Mistake | UnluckyCard)[] = [];
  moves.forEach((played, index) => {
    const opinion = opinions[index] as Opinion;
    const next = opinions[index + 1] as Opinion;
    const before = opinion.chance();
    const after = opinion.chanceOf(played);
    kept.push(after);
    const better = opinion.move;
    if (better && isChoice(opinion, played)) choices.push({ index, played, before, after, better });

    const cards = turnedCards(opinion.board, next.board);
    if (before - after > MARGIN_OF_ERROR) {
      if (!better || !isConfirmed(opinion, played)) return;
      const correction = correct(opinion, played, better);
      moments.push({ kind: 'mistake', index, played, before, after, ...correction });
    } else if (cards.length > 0 && after - next.chance() > UNLUCKY) {
      moments.push({ kind: 'unlucky-card', index, played, before, after: next.chance(), cards });
    }
  });
  return { chances, kept, bestMoves: opinions.map(bestMoves), choices, moments };
}

/** `better` is the coach's own move. */
export function correct(opinion: Opinion, played: Move, better: Move): Correction {
  const reason = { ...purposeOf(opinion, better), ...compare(opinion, played) };
  return { better, reason, line: lineFrom(opinion.board, better, opinion.rules) };
}

/** The coach's own move, and the best other steps that could be played at once. */
function bestMoves(opinion: Opinion): RatedMove[] {
  const best = opinion.move;
  if (!best) return [];
  // The steps follow any automatic moves, so they may not be legal yet.
  const steps = opinion.isAutomatic ? [] : opinion.options.filter(({ swaps }) => swaps === 0);
  return [best, ...steps.map(({ move }) => move).filter((move) => !sameMove(move, best))]
    .slice(0, BEST_MOVES)
    .map((move) => ({ move, chance: opinion.chanceOf(move) }))
    .sort((a, b) => b.chance - a.chance);
}

/**
 * Looking ahead stops at a turned card, so it can flatter a move that puts the turn off. Blame
 * therefore also needs the fall to show at a glance, and when both moves are played on.
 */
function isConfirmed(opinion: Opinion, played: Move): boolean {
  const [best] = opinion.options;
  const worse = opinion.optionOf(played);
  if (!best || !worse) return false;
  if (worse.chance() > 0 && best.glance - worse.glance <= MARGIN_OF_ERROR) return false;
  const [kept = 0, left = 0] = rehearse(opinion.board, [best.after, worse.after], opinion.rules);
  return kept - left > MARGIN_OF_ERROR;
}

/** Swaps and forced moves do not count, so they cannot pad a player's accuracy. */
function isChoice(opinion: Opinion, played: Move): boolean {
  const hasOthers = opinion.options.length > 1;
  return hasOthers && opinion.chance() >= HOPELESS && opinion.optionOf(played) !== undefined;
}
