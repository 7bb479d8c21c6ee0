import type { Words } from '../../src/app/words/index.ts';
import { wordsFor } from '../../src/app/words/index.ts';

const widen = (text: string) =>
  text.replace(/[A-Za-z]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0));

/** Ids and things to type stay as they are. */
const VERBATIM = ['command', 'code', 'user', 'channel', 'role', 'vocabulary'];

function disguise(value: any, inLine = false): any {
  if (typeof value === 'string') return widen(value);
  if (typeof value === 'function')
    return (...values: unknown[]) => disguise(value(...values), true);
  if (Array.isArray(value)) return value.map((item) => disguise(item, true));
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).map(([key, inner]) => {
    const isKept = VERBATIM.includes(key) && (inLine || key === 'vocabulary');
    return [key, isKept ? inner : disguise(inner)];
  });
  return Object.fromEntries(entries);
}

/** English in full-width letters. Any ordinary word that a player then sees missed the catalogue. */
export const PSEUDO: Words = { ...disguise(wordsFor()), tag: 'qps' };
