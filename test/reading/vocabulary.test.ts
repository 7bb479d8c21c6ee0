import { expect, test } from 'vitest';
import { readInput } from '../../src/app/reading/command.ts';
import { readTypedMoves } from '../../src/app/reading/moves.ts';
import { suggestMoves } from '../../src/app/reading/suggestions.ts';
import type { Vocabulary } from '../../src/app/reading/vocabulary.ts';
import { english } from '../../src/app/words/english/index.ts';
import { formatLine, readPosition } from '../../src/engine/notation.ts';
import { visible } from '../../src/engine/position.ts';
import { RULES } from '../../src/engine/rules.ts';

// Sixes and below are home.
const POSITION = readPosition(
  'qc qd 9H 7H 9D / qh qs 8S / kd kh 9C TD / ks js JC / - / jd jh 8C KC 7D 7S / th ts tc 9S 8H 8D 7C',
);

const LANGUAGES: Record<string, Vocabulary> = {
  de: {
    ranks: { 1: ['Ass'], 11: ['Bube', 'Buben', 'B'], 12: ['Dame', 'D'], 13: ['König'] },
    suits: { C: ['Kreuz'], D: ['Karo'], H: ['Herz'], S: ['Pik'] },
    home: ['Ablage'],
    empty: ['leer'],
    onto: ['auf'],
    next: ['dann'],
    filler: ['Spalte'],
  },
  es: {
    ranks: { 1: ['as'], 7: ['siete'], 13: ['rey'] },
    suits: { C: ['tréboles'], H: ['corazones'], S: ['picas'] },
    of: ['de'],
    home: ['base'],
    empty: ['vacía'],
    onto: ['a', 'sobre'],
  },
  fr: { ranks: { 11: ['V'], 13: ['R'] }, suits: { H: ['cœur', 'C'] }, empty: ['vide'] },
  ru: {
    ranks: { 1: ['Т'], 11: ['В', 'валета'], 12: ['Д'], 13: ['К'] },
    suits: { C: ['треф', 'т'], D: ['бубён', 'б'], H: ['червей', 'ч'], S: ['пик', 'п'] },
    home: ['дом'],
    empty: ['пусто', 'пустую'],
    onto: ['на', 'в'],
  },
  ja: {
    ranks: { 13: ['キング'] },
    suits: { C: ['クラブ'], H: ['ハート'], S: ['スペード'] },
    of: ['の'],
    home: ['組札'],
    empty: ['空き列'],
    filler: ['を', 'へ'],
  },
};

function read(language: string, text: string): string {
  const settings = { automatic: false, visibleOnly: true };
  const reading = readTypedMoves(text, POSITION, RULES.yukon, settings, LANGUAGES[language]);
  return 'moves' in reading ? formatLine(reading.moves) : reading.problem.code;
}

test.each([
  ['de', '10♦ → B♣', 'TD>4'],
  ['de', 'td bc', 'TD>4'],
  ['de', 'Karo 10 auf Kreuz-Buben dann Herz 7 Pik 8', 'TD>4 7H>2'],
  ['de', '7 Herz 8 Pik', '7H>2'],
  ['de', '7h auf Spalte 2', '7H>2'],
  ['de', '7h auf c2', '7H>2'],
  ['de', '6️⃣ K♣ → leer ⭐', 'KC>5'],
  ['de', 'kreuz konig leer', 'KC>5'],
  ['de', '7d 8s, 7c Ablage', '7D>2 7C>F'],
  ['de', 'D♥ leer', 'not-face-up'],
  ['de', 'kc leerer', 'unreadable-move'],
  ['es', 'siete de corazones a 8 de picas', '7H>2'],
  ['es', 'rey de treboles a vacia', 'KC>5'],
  ['es', 'as de corazones', 'already-home'],
  ['fr', '7 coeur 8s, R♣ vide', '7H>2 KC>5'],
  ['fr', '7c home, rc vide', '7C>F KC>5'],
  ['ru', '10б вт', 'TD>4'],
  ['ru', '10 бубен на валета треф', 'TD>4'],
  ['ru', 'К♣ в пустую, 7♣ в дом', 'KC>5 7C>F'],
  ['ru', 'Т♠', 'already-home'],
  ['ru', '7♣ домой', 'unreadable-move'],
  ['ja', 'ハートの7をスペードの8へ、クラブのキングを空き列へ', '7H>2 KC>5'],
  ['ja', '7♣ → 組札7♥ → 8♠', '7C>F 7H>2'],
])('in %s, "%s" is %s', (language, text, expected) => {
  expect(read(language, text)).toBe(expected);
});

test.each(Object.keys(LANGUAGES))('English is read in %s', (language) => {
  expect(read(language, 'seven of hearts on 8s, as, 7c home, kc to a space')).toBe(
    '7H>2 7C>F KC>5',
  );
});

test("a language's cards make a bare move, and are completed", () => {
  expect(readInput({ kind: 'text', text: 'К♣ пусто' }, LANGUAGES.ru)).toEqual({
    command: { name: 'move', options: { moves: 'К♣ пусто' } },
  });
  const board = visible(POSITION);
  expect(
    suggestMoves(board, RULES.yukon, false, '7ч 8п, кт', english.cards.move, LANGUAGES.ru),
  ).toEqual(['7ч 8п, K♣ → empty']);
});
