import { createLocalSolver } from '../../src/solver/local.ts';
import { winningLabels } from '../support/lines.ts';
import type { Player } from '../support/player.ts';
import { refs } from '../support/records.ts';

const ANN = refs.player().key;
const coach = createLocalSolver();

async function win(player: Player, number: string) {
  const line = await winningLabels(number);
  const { main } = await player.run('move', { moves: line.join(', ') });
  return { board: main, moves: line.length };
}

async function parOf(number: string): Promise<number> {
  return ((await coach.rateDeal(BigInt(number), 'yukon')) as any).clicks.length;
}
