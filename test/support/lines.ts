import { wordsFor } from '../../src/app/words/index.ts';
import { settle } from '../../src/engine/automatic.ts';
import { deal } from '../../src/engine/deal.ts';
import { applyMove, visible } from '../../src/engine/position.ts';
import { RULES, type RulesName } from '../../src/engine/rules.ts';
import type { Clicks } from '../../src/solver/contract.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import type { Store } from '../../src/store/store.ts';
import { dump } from './bot.ts';
import { type Answer, labels, type Player } from './player.ts';

/** The labels of the buttons that win a deal with automatic moves on. */
export async function winningLabels(number: string, rules: RulesName = 'yukon'): Promise<string[]> {
  const answer = await createLocalSolver().solve(deal(BigInt(number)), rules);
  if (answer.verdict !== 'won') throw new Error(`Deal ${number} is ${answer.verdict}`);
  return labelsOf(number, rules, answer.clicks);
}

/** The same for the coach's own win, which makes par. */
export async function coachLabels(number: string): Promise<string[]> {
  const rated = await createLocalSolver().rateDeal(BigInt(number), 'yukon');
  if (typeof rated !== 'object') throw new Error(`The coach does not win deal ${number}`);
  return labelsOf(number, 'yukon', rated.clicks);
}

function labelsOf(number: string, rules: RulesName, clicks: Clicks): string[] {
  let position = deal(BigInt(number));
  return clicks.map((move) => {
    position = settle(position, RULES[rules]).position;
    const label = wordsFor().cards.move(visible(position), move);
    position = applyMove(position, move);
    return label;
  });
}

/** Follows a line until the board has that button, and gives the number of moves that it took. */
export async function playUntilOffered(
  player: Player,
  line: readonly string[],
  offer: string,
): Promise<number> {
  let played = 0;
  while (!labels(player.current).includes(offer)) await player.press(line[played++]);
  return played;
}

/** Follows the coach's line from the board's count of moves, and takes each offer to play it out. */
export async function playOutAll(player: Player, line: readonly string[]): Promise<Answer> {
  for (;;) {
    const played = Number(/· (\d+) moves?/.exec(player.current.text)![1]);
    await playUntilOffered(player, line.slice(played), 'Play it out');
    const answer = await player.press('Play it out');
    if (!answer.text.includes('Over to you')) return answer;
  }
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
