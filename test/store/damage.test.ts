import { statSync } from 'node:fs';
import { expect, test } from 'vitest';
import { findDamage, salvage } from '../../src/store/damage.ts';
import { decode } from '../../src/store/format.ts';
import { openScratch } from '../../src/store/scratch.ts';
import { crowdedFile, zeroPage } from './helpers.ts';

const PLAYERS = 400;
const ROWS_A_PAGE = 9;

function salvaged(file: string) {
  const scratch = openScratch();
  const losses = salvage(file, scratch);
  const rows = [...scratch];
  scratch.close();
  return { ...losses, rows };
}

test('a sound file has no damage, and loses nothing', async () => {
  const file = await crowdedFile(PLAYERS);
  expect(findDamage(file)).toBeUndefined();
  expect(salvaged(file)).toMatchObject({ keys: [], complete: true, rows: { length: PLAYERS } });
});

test('any wiped page is noticed, and costs only its own rows, which are named', async () => {
  const file = await crowdedFile(PLAYERS);
  const pages = statSync(file).size / 4096;
  const outcomes = new Set<string>();
  // The first two pages lead to all the others.
  for (let page = 2; page < pages; page++) {
    const mend = zeroPage(file, page);
    expect(findDamage(file)).toBeTypeOf('string');
    const { rows, keys, complete } = salvaged(file);
    expect(keys.length).toBeLessThanOrEqual(ROWS_A_PAGE);
    expect(new Set([...rows.map(([key]) => key), ...keys]).size).toBe(PLAYERS);
    expect(rows.filter(([key, text]) => key !== `player:${(decode(text) as any).number}`)).toEqual(
      [],
    );
    outcomes.add(complete ? 'rows' : 'keys');
    mend();
  }
  expect(outcomes).toEqual(new Set(['rows', 'keys']));
});
