import type { RulesName } from '../../src/engine/rules.ts';
import type { Figure, Suite } from '../report.ts';
import type { Batch, BlindGame } from '../support/blind-games.ts';
import { atLeast, atMost, mean, percent } from '../support/figures.ts';
import { startThreads } from '../support/threads.ts';

/** Training shuffles its own decks, and tuning used deals from 7,000,000 up. */
const FIRST_DEAL = 40_000_000n;
const DEALS: Record<RulesName, number> = { yukon: 5000, russian: 5000, alaska: 1000 };
const BATCH = 100;
const BANDS = 5;

export const run: Suite = async () => {
  const module = new URL('../support/blind-games.ts', import.meta.url);
  const threads = startThreads<Batch, BlindGame[]>(module, 'playBatch');
  const figures: Figure[] = [];
  for (const [rules, count] of Object.entries(DEALS) as [RulesName, number][]) {
    const batches = Array.from({ length: count / BATCH }, (_, index) =>
      threads.run({ rules, first: FIRST_DEAL + BigInt(index * BATCH), count: BATCH }),
    );
    figures.push(...figuresFor(rules, (await Promise.all(batches)).flat()));
  }
  await threads.close();
  return figures;
};

function figuresFor(rules: RulesName, games: readonly BlindGame[]): Figure[] {
  const name = `Random ${rules} deals won blind, of ${games.length}`;
  const share = mean(games.map(({ won }) => Number(won)));
  const everyMove = bandsOf(games);
  const listed = { name: '  Stated, and won, in each band', value: describe(everyMove) };
  const gapName = '  Worst gap over five bands, at every move';
  if (rules !== 'yukon') {
    // No targets: with so few games or wins, luck alone moves a band by several points.
    const gap = { name: gapName, value: `${worstGap(everyMove).toFixed(1)} points` };
    return [{ name, value: percent(share) }, listed, gap];
  }
  const openings = bandsOf(
    games.map(({ won, chances }) => ({ won, chances: chances.slice(0, 1) })),
  );
  return [
    atLeast(name, share, 0.6),
    listed,
    atMost(gapName, worstGap(everyMove), 5, 'points'),
    // No target: the outer bands hold so few openings that luck alone moves them by several points.
    { name: '  The same at the opening alone', value: `${worstGap(openings).toFixed(1)} points` },
  ];
}

interface Band {
  readonly stated: number;
  readonly won: number;
}

/** Chances from 0 to 20%, from 20% to 40%, and so on, each against how often the game was won. */
function bandsOf(games: readonly BlindGame[]): Band[] {
  const bands = Array.from({ length: BANDS }, () => ({
    stated: [] as number[],
    won: [] as number[],
  }));
  for (const { won, chances } of games) {
    for (const chance of chances) {
      const band = bands[Math.min(BANDS - 1, Math.floor(chance * BANDS))]!;
      band.stated.push(chance);
      band.won.push(Number(won));
    }
  }
  return bands
    .filter(({ stated }) => stated.length > 0)
    .map(({ stated, won }) => ({ stated: mean(stated), won: mean(won) }));
}

function worstGap(bands: readonly Band[]): number {
  return 100 * Math.max(...bands.map(({ stated, won }) => Math.abs(stated - won)));
}

function describe(bands: readonly Band[]): string {
  return bands.map(({ stated, won }) => `${percent(stated)} ${percent(won)}`).join(', ');
}
