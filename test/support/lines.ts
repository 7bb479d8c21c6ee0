import { wordsFor } from '../../src/app/words/index.ts';
import { settle } from '../../src/engine/automatic.ts';
import { deal } from '../../src/engine/deal.ts';
import { applyMove, visible } from '../../src/engine/position.ts';
import { RULES, type RulesName } from '../../src/engine/rules.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import type { Store } from '../../src/store/store.ts';
import { dump } from './bot.ts';
import type { Answer, Player } from './player.ts';

/** The labels of the buttons that win a deal with automatic moves on. */
export async function winningLabels(number: string, rules: RulesName = 'yukon'): Promise<string[]> {
  let position = deal(BigInt(number));
  const answer = await createLocalSolver().solve(position, rules);
  if (answer.verdict !== 'won') throw new Error(`Deal ${number} is ${answer.verdict}`);
  return answer.clicks.map((move) => {
    position = settle(position, RULES[rules]).position;
    const label = wordsFor().cards.move(visible(position), move);
    position = applyMove(position, move);
    return label;
  });
}

export async function pressAll(player: Player, line: readonly string[]): Promise<Answer> {
  let answer: Answer | undefined;
  for (const label of line) answer = await player.press(label);
  return answer!;
}

/** Looks up what no player is told: the number of a channel's latest daily deal. */
export async function secretDeal(store: Store, channel = ''): Promise<string> {
  const records = Object.entries(await dump(store, 'channel:'));
  return records.find(([key]) => key.endsWith(channel))![1].days[0].deal;
}

export function dealIn(text: string): string {
  return /[Dd]eal (\d+)/.exec(text)![1];
}
