import { blindTurns } from '../../src/coach/play.ts';
import { deal } from '../../src/engine/deal.ts';
import { visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';
import { canPlayOut, playOut } from '../../src/solver/play-out.ts';
import { cpuMs, percentile, type Suite } from '../report.ts';
import { atLeast, atMost, mean } from '../support/figures.ts';

const GAMES = 300;
const rules = RULES.yukon;

export const run: Suite = () => {
  // All are played first, so that the coach does not remember the boards that it is asked about.
  const games = Array.from({ length: GAMES }, (_, game) =>
    [...blindTurns(deal(40_000_000n + BigInt(game)), rules)].map(({ from }) => from),
  );
  const start = cpuMs();
  const offers = games.map((game) => game.filter((one) => canPlayOut(visible(one), rules)));
  const perMove = (cpuMs() - start) / games.flat().length;
  const played = offers.flatMap(([position]) =>
    position ? [playOut({ position, rules: rules.name })] : [],
  );
  const wins = played.map(({ isWon }) => Number(isWon));
  const lengths = played.map(({ moves }) => moves.length);
  return Promise.resolve([
    atMost('Mean CPU to decide the offer, after a move', perMove, 0.5, 'ms'),
    atLeast(`Games won from the first offer, of ${played.length}`, mean(wins), 0.9),
    { name: 'Median moves that the coach then makes', value: `${percentile(lengths, 0.5)}` },
  ]);
};
