import { type Board, columnOf, type Move } from '../engine/board.ts';
import type { Card } from '../engine/cards.ts';
import type { Rules } from '../engine/rules.ts';
import {
  type Appraisal,
  type Chance,
  MARGIN_OF_ERROR,
  type Mistake,
  type UnluckyCard,
} from './contract.ts';
import { consider, type Opinion } from './opinion.ts';
import { reasonFor } from './reasons.ts';
import { rehearse } from './rehearsal.ts';

/** A turned card is worth a mention if it costs this much. */
const UNLUCKY = 0.15;
/** A game with less hope than this has no choice left that matters. */
const HOPELESS = 0.02;
/** Accuracy halves each time that the mean chance lost on a choice grows by this much. */
const HALVING_LOSS = 0.06;

/** `moves[index]` was played on `boards[index]`, and led to the next board. */
export function appraise(
  boards: readonly Board[],
  moves: readonly Move[],
  rules: Rules,
): Appraisal {
  const opinions = boards.map((board) => consider(board, rules));
  const chances = opinions.map((opinion) => opinion.chance());
  const kept: Chance[] = [];
  const losses: number[] = [];
  const moments: (Mistake | UnluckyCard)[] = [];
  moves.forEach((played, index) => {
    const opinion = opinions[index] as Opinion;
    const next = opinions[index + 1] as Opinion;
    const before = opinion.chance();
    const after = opinion.chanceOf(played);
    kept.push(after);
    if (isChoice(opinion, played)) losses.push(before - after);

    const better = opinion.move;
    const card = turnedCard(opinion.board, next.board);
    if (before - after > MARGIN_OF_ERROR) {
      if (!better || !isConfirmed(opinion, played)) return;
      const reason = reasonFor(opinion, better, played);
      moments.push({ kind: 'mistake', index, played, before, after, better, reason });
    } else if (card !== undefined && after - next.chance() > UNLUCKY) {
      moments.push({ kind: 'unlucky-card', index, played, before, after: next.chance(), card });
    }
  });
  const isSound = kept.every((after, index) => isSoundMove(chances[index] as Chance, after));
  const found = { chances, kept, moments, choices: losses.length, isSound };
  if (losses.length === 0) return found;
  const meanLoss = losses.reduce((sum, loss) => sum + loss) / losses.length;
  return { ...found, accuracy: Math.round(100 * 0.5 ** (meanLoss / HALVING_LOSS)) };
}

function isSoundMove(before: Chance, after: Chance): boolean {
  return before - after <= MARGIN_OF_ERROR && (after > 0 || before === 0);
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

function turnedCard(before: Board, after: Board): Card | undefined {
  return after.columns.flatMap(({ up }) => up).find((card) => columnOf(before, card) < 0);
}
