import type { Flaw } from '../coach/contract.ts';
import { consider } from '../coach/opinion.ts';
import { flawOf } from '../coach/reasons.ts';
import { columnOf, type Move } from '../engine/board.ts';
import { applyMove, type Position, visible } from '../engine/position.ts';
import { RULES, type RulesName } from '../engine/rules.ts';
import type { Clicks } from './contract.ts';
import { strandedCards } from './dead-end.ts';
import { createPiles } from './piles.ts';

export interface Loss {
  readonly position: Position;
  readonly rules: RulesName;
  /** It lost the game. `clicks` would have won it. */
  readonly played: Move;
  readonly clicks: Clicks;
}

/** What a losing move spoiled. It sees every card, but names only one that was face up. */
export function causeOf({ position, rules: name, played, clicks }: Loss): Flaw | undefined {
  const rules = RULES[name];
  const stranded = strandedCards(createPiles(applyMove(position, played), rules)).filter(
    (card) => columnOf(position, card) >= 0,
  );
  // The one that the win moves first is what holds up the rest.
  const card = clicks.find((click) => stranded.includes(click.card))?.card ?? stranded[0];
  if (card !== undefined) return { code: 'strands', card };

  const opinion = consider(visible(position), rules);
  const better = clicks[0] && opinion.optionOf(clicks[0]);
  return better && flawOf(opinion, played, better);
}
