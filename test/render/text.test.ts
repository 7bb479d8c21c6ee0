import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { glyphPiece } from '../../render/art/glyph.ts';
import { fitted, measure } from '../../render/art/writing.ts';
import { rasterise } from '../../render/bitmap.ts';
import { drawable } from '../../render/fonts/characters.ts';
import { canDraw, drawBoard } from '../../render/index.ts';
import { deal } from '../../src/engine/deal.ts';
import { sceneOf } from './scenes.ts';

const titled = (title: string) => drawBoard(sceneOf(deal(617n), { title }));
const glyph = (text: string, size = 100) =>
  glyphPiece({ text, size, ink: 'paper', ground: 'felt' });

describe('text in pictures', () => {
  it('uses the bundled fonts', () => {
    // A system font would give other widths.
    expect(['Yukon 617', 'Юкон', 'ユーコン'].map((text) => glyph(text).width)).toEqual([
      384, 228, 400,
    ]);
  });

  it.each([
    'Größte Serie „über Par“',
    '¡Ganaste! ¿Otra más, señor?',
    'Cœur, trèfle\u202f: «\u00a087\u202f%\u00a0»',
    'Você não venceu, campeão',
    'Съешь ещё этих булок — № 617',
    'Їжак і Ґава',
    'Καλή τύχη',
    'Nguyễn Łukasz Işık',
    '完璧！今週の優勝者は「髙橋」さん、１２手。',
  ])('can show %s', (text) => {
    expect(canDraw(text)).toBe(true);
    expect(drawable(text)).toBe(text.replace(/\s/g, ' '));
  });

  it('has a shape of its own, and no box, for the characters that it lists', () => {
    const listed = JSON.parse(readFileSync('render/fonts/characters.json', 'utf8'));
    const sample = [...listed.roboto.match(/[а-яё]/g), ...listed.noto.match(/\p{sc=Han}/gu)].filter(
      (_, index) => index < 33 || index % 20 === 0,
    );
    const shapes = sample.map((text) => Buffer.from(rasterise(glyph(text, 24)).pixels).join());
    expect(new Set(shapes).size).toBe(sample.length);
  });

  it.each([
    ['Dana דנה', 'Dana …'],
    ['김 민준', '…'],
    ['🔥 Ann 👩‍👩‍👧', 'Ann'],
    ['🔥', '…'],
    ['𝓐𝓷𝓷', 'Ann'],
    ['a\0\ud800b', 'ab'],
  ])('shows %s as %s', (text, shown) => {
    expect(canDraw(text)).toBe(false);
    expect(drawable(text)).toBe(shown);
    expect(titled(text).equals(titled(shown))).toBe(true);
  });

  it('joins accents to their letters, and ignores marks of direction', () => {
    expect(titled('\u2068e\u0301\u2069\u00a0x').equals(titled('é x'))).toBe(true);
    expect(titled('é').equals(titled('e'))).toBe(false);
  });

  it('shrinks to show 24 characters, and is cut short beyond what fits', () => {
    const [start, long] = ['Deal 800,000,000,000,00', 'W'.repeat(40)];
    expect(titled(`${start}1`).equals(titled(`${start}2`))).toBe(false);
    expect(titled(`${long}1`).equals(titled(`${long}2`))).toBe(true);
  });

  it('is always drawable and within its room, with no question mark added', () => {
    const anyText = fc.string({
      unit: fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.constantFrom(...'Wi Ж語')),
      maxLength: 100,
      size: 'max',
    });
    fc.assert(
      fc.property(anyText, fc.integer({ min: 40, max: 400 }), (original, room) => {
        const { text, size } = fitted(original, 30, room);
        expect(canDraw(text)).toBe(true);
        expect(measure(text, size).width).toBeLessThanOrEqual(room + 1);
        if (!original.normalize('NFKD').includes('?')) expect(text).not.toContain('?');
      }),
      { seed: 1 },
    );
  });
});
