import fc from 'fast-check';
import { Keyv } from 'keyv';
import { expect, test } from 'vitest';
import { decode, encode } from '../../src/store/format.ts';

test('records are written exactly as Keyv writes them, and read back', async () => {
  const keyv = new Keyv();
  const text = fc.string({ unit: fc.constantFrom(...':",[a\\'), maxLength: 4 });
  const values = fc.oneof(fc.jsonValue(), text, fc.array(text), fc.dictionary(text, text));
  await fc.assert(
    fc.asyncProperty(values, async (value) => {
      expect(encode(value)).toBe(await keyv.serializeData({ value }));
      expect(JSON.stringify(decode(encode(value)))).toBe(JSON.stringify(value));
    }),
    { numRuns: 500 },
  );
});
