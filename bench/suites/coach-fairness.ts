import { deal } from '../../src/engine/deal.ts';
import { begin, moments, play } from '../../src/engine/history.ts';
import { RULES, RULES_NAMES, type RulesName } from '../../src/engine/rules.ts';
import { DIFFICULTIES } from '../../src/solver/contract.ts';
import { findDeal } from '../../src/solver/deals.ts';
import { createLocalSolver } from '../../src/solver/local.ts';
import { repeatableRandom } from '../../src/solver/random.ts';
import { type Figure, percentile, type Suite } from '../report.ts';
import { atLeast, mean, percent } from '../support/figures.ts';
import { winsAfter } from '../support/reshuffles.ts';
import { playSecondPlayer } from '../support/second-player.ts';

const LOST_GAMES = 150;
const DEALS_PER_DIFFICULTY: Record<RulesName, number> = { yukon: 60, russian: 20, alaska: 20 };
const GAMES_PER_DEAL = 4;

export const run: Suite = async () => [...(await blame()), ...RULES_NAMES.flatMap(ratings)];

/** Reviews games that a simple player lost, and checks each mistake on reshuffled cards. */
async function blame(): Promise<Figure[]> {
  const solver = createLocalSolver();
  const random = repeatableRandom();
  const verdicts: number[] = [];
  const accuracies: number[] = [];
  for (let number = 41_000_000n, lost = 0; lost < LOST_GAMES; number++) {
    const { won, moves } = playSecondPlayer(deal(number), RULES.yukon, random);
    if (won) continue;
    lost++;
    const start = begin(deal(number), 'yukon', true);
    const history = moves.reduce((game, move) => play(game, move, true), start);
    const review = (await solver.review({ history, peek: false }))!;
    if (review.accuracy !== undefined) accuracies.push(review.accuracy);
    for (const moment of review.moments) {
      if (moment.kind !== 'mistake') continue;
      const { position } = moments(history)[moment.index]!;
      const [played, better] = winsAfter(position, [moment.played, moment.better]);
      verdicts.push(Math.sign(better! - played!));
    }
  }
  return [
    { name: `Mistakes named in ${LOST_GAMES} lost games`, value: `${verdicts.length}` },
    atLeast(
      'Of those, worse than the move recommended',
      mean(verdicts.map((sign) => Number(sign > 0))),
      0.9,
    ),
    {
      name: '  Worse, tied, better',
      value: [1, 0, -1].map((sign) => verdicts.filter((one) => one === sign).length).join(', '),
    },
    { name: 'Median accuracy in those games', value: `${percentile(accuracies, 0.5)}` },
  ];
}

function ratings(rules: RulesName): Figure[] {
  const random = repeatableRandom();
  const reachedPar: number[] = [];
  let from = 42_000_000n;
  const shares = DIFFICULTIES.map((difficulty) => {
    const results: number[] = [];
    for (let dealt = 0; dealt < DEALS_PER_DIFFICULTY[rules]; dealt++) {
      const { number, clicks } = findDeal({ rules, difficulty, from })!;
      from = number + 1n;
      for (let game = 0; game < GAMES_PER_DEAL; game++) {
        const { won, moves } = playSecondPlayer(deal(number), RULES[rules], random);
        results.push(Number(won));
        if (won) reachedPar.push(Number(moves.length <= clicks.length));
      }
    }
    return mean(results);
  });
  return [
    {
      name: `A second player's wins at ${rules}: easy, medium, hard`,
      value: shares.map(percent).join(', '),
      target: 'falling',
      met: shares.every((share, index) => share < (shares[index - 1] ?? Infinity)),
    },
    atLeast('  Of its wins, those in par or better', mean(reachedPar), 0.1),
  ];
}
