import { expect, test } from 'vitest';
import { readTypedMoves } from '../../src/app/reading/moves.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { formatLine, readPosition } from '../../src/engine/notation.ts';
import { RULES } from '../../src/engine/rules.ts';

// Sixes and below are home.
const POSITION = readPosition(
  'qc qd 9H 7H 9D / qh qs 8S / kd kh 9C TD / ks js JC / - / jd jh 8C KC 7D 7S / th ts tc 9S 8H 8D 7C',
);

test.each([
  ['fr', '7 de cœur sur 8 de pique', '7H>2'],
  ['fr', 'le dix de carreau sur le valet de trefle puis 7h 8p', 'TD>4 7H>2'],
  ['fr', 'R♣ sur une colonne vide et 7t à la base', 'KC>5 7C>F'],
  ['fr', "l'as de pique", 'already-home'],
  ['ja', 'ハートの7をスペードの8へ', '7H>2'],
  ['ja', 'ダイヤの１０をクラブの11の上に', 'TD>4'],
  ['ja', 'クラブのキングを空き列へ、クラブの7を組札に', 'KC>5 7C>F'],
  ['ja', '7♥を2列目へ', '7H>2'],
  ['es', 'el siete de corazones al 8 de picas', '7H>2'],
  ['es', 'rey de treboles a una columna vacía y 7♣ a la base', 'KC>5 7C>F'],
  ['es', 'diez de diamantes sobre la jota de tréboles', 'TD>4'],
  ['pt-BR', 'sete de copas no 8 de espadas', '7H>2'],
  ['pt-BR', 'o rei de paus para a coluna vazia e depois 7♣ para a base', 'KC>5 7C>F'],
  ['pt-BR', '10♦ V♣', 'TD>4'],
  ['pt-BR', 'as de ouros', 'already-home'],
  ['de', 'Karo 10 auf den Kreuz-Buben, dann Herz Sieben auf Pik 8', 'TD>4 7H>2'],
  ['de', 'Kreuz König in eine leere Spalte und Kreuz 7 auf die Ablage', 'KC>5 7C>F'],
  ['de', '10♦ B♣', 'TD>4'],
  ['de', 'Pik Ass', 'already-home'],
  ['ru', '7 червей на 8 пик', '7H>2'],
  ['ru', 'десятку бубен на валета треф, потом 7ч 8п', 'TD>4 7H>2'],
  ['ru', 'король крестей в пустой столбец и семерка треф в дом', 'KC>5 7C>F'],
  ['ru', '10б Вт', 'TD>4'],
])('in %s, "%s" is %s', (tag, text, expected) => {
  const settings = { automatic: false, visibleOnly: true };
  const { vocabulary } = wordsFor(tag).reading;
  const reading = readTypedMoves(text, POSITION, RULES.yukon, settings, vocabulary);
  expect('moves' in reading ? formatLine(reading.moves) : reading.problem.code).toBe(expected);
});

test.each([
  ['fr', 0, '0 coup'],
  ['fr', 2, '2 coups'],
  ['fr', 1000, '1\u202f000 coups'],
  ['ja', 1000, '1,000手'],
  ['es', 1, '1 jugada'],
  ['es', 10000, '10.000 jugadas'],
  ['pt-BR', 0, '0 jogadas'],
  ['pt-BR', 1000, '1.000 jogadas'],
  ['de', 1, '1 Zug'],
  ['de', 1000, '1.000 Züge'],
  ['ru', 11, '11 ходов'],
  ['ru', 21, '21 ход'],
  ['ru', 22, '22 хода'],
  ['ru', 112, '112 ходов'],
])('in %s, %i moves are "%s"', (tag, moves, expected) => {
  expect(wordsFor(tag).board.moves(moves)).toBe(expected);
});

test.each([
  ['2027-01-01', 'Donne du 1er janv.'],
  ['2027-01-11', 'Donne du 11 janv.'],
])('in French, the daily of %s is "%s"', (date, expected) => {
  expect(wordsFor('fr').daily.title(date)).toBe(expected);
});
