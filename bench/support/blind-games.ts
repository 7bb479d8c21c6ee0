import { consider } from '../../src/coach/opinion.ts';
import { settle } from '../../src/engine/automatic.ts';
import { isWon } from '../../src/engine/board.ts';
import { deal } from '../../src/engine/deal.ts';
import { applyMove, visible } from '../../src/engine/position.ts';
import { RULES, type RulesName } from '../../src/engine/rules.ts';

export interface Batch {
  readonly rules: RulesName;
  readonly first: bigint;
  readonly count: number;
}

export interface BlindGame {
  readonly won: boolean;
  /** What the coach stated before each move, from the opening on. */
  readonly chances: readonly number[];
}

/** Follows the coach on the engine, until it wins or says that the game is lost. */
export function playBatch({ rules: name, first, count }: Batch): BlindGame[] {
  const rules = RULES[name];
  return Array.from({ length: count }, (_, index) => {
    const chances: number[] = [];
    let { position } = settle(deal(first + BigInt(index)), rules);
    while (!isWon(position.home)) {
      const opinion = consider(visible(position), rules);
      chances.push(opinion.chance());
      if (!opinion.move || opinion.options[0]?.glance === 0) break;
      position = settle(applyMove(position, opinion.move), rules).position;
    }
    return { won: isWon(position.home), chances };
  });
}
