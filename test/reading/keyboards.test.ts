import { expect, test } from 'vitest';
import { readInput } from '../../src/app/reading/command.ts';
import { readTypedMoves } from '../../src/app/reading/moves.ts';
import { readSchedule } from '../../src/app/reading/schedule.ts';
import { suggestMoves } from '../../src/app/reading/suggestions.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { deal } from '../../src/engine/deal.ts';
import { formatLine } from '../../src/engine/notation.ts';
import { visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';

const DEAL_1 = deal(1n);
const vocabularyOf = (tag: string) => wordsFor(tag).reading.vocabulary;

function read(tag: string, text: string) {
  const settings = { automatic: false, visibleOnly: true };
  const reading = readTypedMoves(text, DEAL_1, RULES.yukon, settings, vocabularyOf(tag));
  return 'moves' in reading ? formatLine(reading.moves) : reading.problem;
}

test.each([
  ['en', '\u0410♠ 2♥', 'AS>6'],
  ['en', '\u0391s 2\u0397', 'AS>6'],
  ['en', '\u0410\u0421 2\u041d', 'AC>6'],
  ['en', '5\u0441 6h', '5C>7'],
  ['en', '5cー6h', '5C>7'],
  ['en', '５ｃー＞６ｈ', '5C>7'],
  ['en', 'あｓ　２ｈ', 'AS>6'],
  ['en', 'FİVE OF CLUBS ON SİX OF HEARTS', '5C>7'],
  ['en', 'fıve of clubs on sıx of hearts', '5C>7'],
  ['ru', '\u0410п на 2ч', 'AS>6'],
  ['ru', '\u0422♠ 2♥', 'AS>6'],
  ['ja', 'くらぶの5をはーとの6へ', '5C>7'],
  ['ja', 'すぺーどのえーすをはーとの2へ', 'AS>6'],
  ['ja', 'ｸﾗﾌﾞの五をハ-トの六へ', '5C>7'],
  ['fr', 'CİNQ DE TRÈFLE SUR SİX DE CŒUR', '5C>7'],
])('in %s, "%s" is %s', (tag, text, move) => {
  expect(read(tag, text)).toBe(move);
  expect(readInput({ kind: 'text', text }, vocabularyOf(tag))).toHaveProperty(
    'command.name',
    'move',
  );
});

test.each([
  ['en', 'Ж♠ 2♥', 'Ж♠'],
  ['en', '\u0422♠ 2♥', '\u0422♠'],
  ['en', '5 \u0441 7', '\u0441'],
  ['en', '5c 6h,X:spades:', 'X:spades:'],
  ['en', 'FİVE OF CLUBZ', 'CLUBZ'],
  ['en', 'SİXX 5cー6x', 'SİXX'],
  ['en', '♥6 ♠X', '♠X'],
  ['de', 'Kreuz 5 auf Hertz 6', 'Hertz'],
  ['ja', 'くらぶの5をはーとの6へ、くらげの2', 'くらげの2'],
])('in %s, the refusal of "%s" quotes "%s"', (tag, text, typed) => {
  expect(read(tag, text)).toEqual({ code: 'unreadable-move', typed });
});

test.each([
  ['HİNT', { verb: 'hint' }],
  ['ひんと', { verb: 'hint' }],
  ['DAİLY', { command: { name: 'daily', options: {} } }],
  ['NEW MEDİUM', readInput({ kind: 'text', text: 'new medium' })],
  ['ADMİN DAİLY 9', { command: { name: 'admin daily', options: { time: '9' } } }],
  ['XYZİY', { problem: { code: 'unknown-command', typed: 'XYZİY' } }],
])('the command "%s" is %j', (text, reading) => {
  const labels = [{ undo: '戻す', redo: '進む', hint: 'ヒント', review: '振り返り' }];
  expect(readInput({ kind: 'text', text }, undefined, labels)).toEqual(reading);
});

test('a schedule takes the same letters', () => {
  expect(readSchedule({ time: 'NİNE MONーFRİ İSTANBUL NO HİNTS' })).toEqual(
    readSchedule({ time: '9 mon-fri Istanbul no hints' }),
  );
});

test('moves are completed after a Japanese comma', () => {
  const label = wordsFor('en').cards.move;
  const lines = suggestMoves(visible(DEAL_1), RULES.yukon, false, '5cー6h、2c', label);
  expect(lines).toContain('5cー6h、 2♣ → 3♦');
});
