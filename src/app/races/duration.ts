import { lowerCase } from '../reading/spelling.ts';
import { DAY, HOUR, MINUTE } from '../time.ts';
import { LANGUAGES } from '../words/index.ts';

const UNITS = { minute: MINUTE, hour: HOUR, day: DAY };
/** Between them, these bring out every plural form of a unit's name. */
const SAMPLES = [1, 2, 5];
const PART = /(\d+(?:[.,]\d+)?|an? |one ) ?(\p{L}*)\.?/gu;

/** "90", "1h30", "a day", "2 Stunden" or "30分", in milliseconds. A bare number is minutes. */
export function readDuration(typed: string): number | undefined {
  const text = lowerCase(typed).replace(/^for /, '');
  if (text.replace(PART, '').trim() !== '') return undefined;
  const units = unitsByName();
  const parts = [...text.matchAll(PART)].map(([, number = '', name = '']) => {
    const amount = /\d/.test(number) ? Number(number.replace(',', '.')) : 1;
    return amount * (units.get(name) ?? NaN);
  });
  const total = Math.round(parts.reduce((sum, part) => sum + part, 0));
  return Number.isNaN(total) ? undefined : total;
}

/** The long and short names in each of our languages, as `Intl` knows them. */
function unitsByName(): Map<string, number> {
  const names = new Map(Object.entries({ '': MINUTE, mins: MINUTE, hrs: HOUR }));
  for (const { tag } of LANGUAGES)
    for (const [unit, ms] of Object.entries(UNITS))
      for (const unitDisplay of ['long', 'short', 'narrow'] as const) {
        const format = new Intl.NumberFormat(tag, { style: 'unit', unit, unitDisplay });
        for (const sample of SAMPLES)
          names.set(lowerCase(format.format(sample)).replace(/\P{L}/gu, ''), ms);
      }
  return names;
}
