import { listParts } from '../notation.ts';
import { command } from '../parts.ts';
import { type ProblemSentences, sentenceFor } from '../problem-sentences.ts';
import type { Translated } from '../translation.ts';
import {
  EXAMPLE_MOVE,
  figure,
  FITTING_CARD,
  moveLabel,
  OR,
  quoted,
  RANKS,
  the,
} from './grammar.ts';

const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9:00 o 21:30' };
const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const PROBLEMS: ProblemSentences = {
  'too-long': ({ limit }) => `Es demasiado largo: ${figure(limit)} caracteres como máximo.`,
  'unknown-command': ({ typed }) => [
    `No entiendo ${quoted(typed)}. `,
    command('help'),
    ' muestra lo que sé hacer.',
  ],
  'unknown-admin-command': ({ commands }) => [
    'Prueba con ',
    ...listParts(
      OR,
      commands.map((command) => ({ command })),
    ),
    '.',
  ],
  misspelt: ({ typed, guess }) => [
    `No entiendo ${quoted(typed)}. ¿Querías decir `,
    { command: guess },
    '?',
  ],
  'is-a-button': () => ['Eso es un botón de tu tablero. Puedes verlo con ', command('board'), '.'],
  'missing-option': ({ option }) => {
    const example = EXAMPLES[option];
    return `Falta la opción ${quoted(option)}.${example ? ` Por ejemplo: ${example}.` : ''}`;
  },
  'bad-choice': ({ typed, option, choices }) =>
    `En ${quoted(option)}, elige ${OR.format(choices)}, no ${quoted(typed)}.`,
  'unknown-option': ({ typed, choices }) =>
    `Aquí no entiendo ${quoted(typed)}. Prueba con ${OR.format(choices)}.`,
  'takes-no-options': ({ typed, command: name }) => [
    `Aquí no entiendo ${quoted(typed)}. Escribe solo `,
    command(name),
    '.',
  ],
  'schedule-needs-admin': ({ typed }) => [
    `Aquí no entiendo ${quoted(typed)}. Escribe solo `,
    command('daily'),
    '. Para programarlo, empieza con /yukon admin.',
  ],
  'bad-user': ({ typed }) =>
    `No sé quién es ${quoted(typed)}. Escribe @ y elige a una persona de la lista.`,
  'bad-role': ({ typed }) =>
    `No puedo mencionar a ${quoted(typed)}. Escribe @ y elige un rol o grupo de la lista.`,
  'bad-channel': ({ typed }) =>
    `No conozco el canal ${quoted(typed)}. Escribe # y elige uno de la lista.`,
  'bad-deal': ({ typed, maxDigits }) =>
    `${quoted(typed)} no es un número de reparto. Usa un entero a partir de 1, de hasta ${maxDigits} cifras, o elige easy, medium, hard o any.`,
  'misspelt-deal': ({ typed, guess }) => [
    `${quoted(typed)} no es un número de reparto. ¿Querías decir `,
    { command: guess },
    '?',
  ],
  'unsupported-deal': ({ typed }) =>
    `No puedo repartir ${quoted(typed)}: no admito los repartos «ms» de PySolFC a partir del 32000. Sin «ms», ese número da otras cartas.`,

  'bad-time': ({ typed }) => `No entiendo ${quoted(typed)} como hora. Prueba con 9:00 o 21:30.`,
  'bad-days': ({ typed }) =>
    `No entiendo ${quoted(typed)} como días. Escríbelos en inglés: weekdays, every day o mon, wed, fri.`,
  'unknown-zone': ({ typed }) =>
    `No conozco la zona ${quoted(typed)}. Prueba con una ciudad grande, como Madrid o Lima, o con UTC+2.`,
  'zone-or-rules': ({ typed }) =>
    `¿${quoted(typed)} es la zona horaria o las reglas? Escribe ${quoted(`${typed} time`)} o ${quoted(`${typed} rules`)}.`,
  'misspelt-word': ({ typed, guess }) => `No entiendo ${quoted(typed)}. ¿Querías decir ${guess}?`,
  'given-twice': ({ first, second }) =>
    `No puedo usar ${quoted(first)} y ${quoted(second)} a la vez. Elige una opción.`,

  'unreadable-move': ({ typed }) => [
    `No entiendo ${quoted(typed)}. Prueba algo como `,
    EXAMPLE_MOVE,
    '.',
  ],
  'no-move-named': () => ['Indica una carta y su destino, como en ', EXAMPLE_MOVE, '.'],
  'card-first': () => 'Indica primero la carta y luego su destino, como en 7h 8s.',
  'no-move-fits': () => 'Ninguna jugada encaja. Indica las cartas con su palo, como en 7h 8s.',
  'several-moves-fit': ({ board, moves }) =>
    `¿Qué jugada quieres: ${OR.format(moves.map((move) => moveLabel(board, move)))}?`,
  'all-home': () => 'Esas cartas ya están en las bases.',
  'no-such-column': ({ columns }) => `Las columnas van de la 1 a la ${columns}.`,
  'no-empty-column': () => 'No hay ninguna columna vacía.',
  'no-empty-column-or-king': () => 'No hay ninguna columna vacía, y solo un rey podría ocuparla.',
  'in-line': ({ ordinal, problem }) => [
    `No se movió nada. Jugada ${ordinal}: `,
    ...sentenceFor(PROBLEMS, problem),
  ],

  'already-home': ({ card }) => `${capital(the(card))} ya está en la base, y de ahí no se vuelve.`,
  'not-face-up': ({ card }) => `${capital(the(card))} aún no está boca arriba.`,
  covered: ({ card }) =>
    `${capital(the(card))} tiene cartas encima, y solo una carta libre sube a la base.`,
  'out-of-turn': ({ card, next }) =>
    `${capital(the(card))} aún no puede subir. Cada palo sube en orden desde el as, y ahora va ${the(next)}.`,
  'same-column': ({ card }) =>
    `${capital(the(card))} no puede moverse dentro de su propia columna.`,
  'king-only': ({ card }) => `Solo un rey puede ir a una columna vacía, no ${the(card)}.`,
  'no-fit': ({ card, target, rules }) =>
    `${capital(the(card))} no puede ir sobre ${the(target)}. Necesita una carta ${FITTING_CARD[rules]}.`,
  'target-covered': ({ target }) =>
    `${capital(the(target))} tiene cartas encima, y solo se juega sobre una carta libre.`,
  'target-face-down': () => 'La siguiente carta de esa columna aún no está boca arriba.',
  'no-move': ({ card, needs, hosts }) => {
    const wording = {
      host: `${OR.format(hosts.map(the))} libre en otra columna`,
      column: 'una columna vacía',
      uncovering: 'quedar libre para subir a la base',
    };
    return `${capital(the(card))} no tiene jugada. Necesita ${needs.map((need) => wording[need]).join(', o bien ')}.`;
  },
  'heads-column': ({ card }) => `${capital(the(card))} no tiene jugada: ya encabeza una columna.`,
};

export const reading: Translated<'reading'> = {
  // No letters: R could be "rey" or "reina", and C is clubs in English.
  vocabulary: {
    ranks: {
      ...Object.fromEntries(RANKS.map((name, index) => [index + 1, [name]])),
      11: ['jota', 'sota'],
      12: ['reina', 'dama'],
    },
    suits: {
      C: ['tréboles', 'trébol'],
      D: ['diamantes', 'diamante', 'rombos'],
      H: ['corazones', 'corazón'],
      S: ['picas', 'pica', 'espadas'],
    },
    of: ['de'],
    home: ['base', 'bases', 'casa', 'fundación'],
    empty: ['hueco', 'vacía', 'vacío'],
    onto: ['a', 'al', 'en', 'sobre'],
    next: ['y', 'luego', 'después', 'y luego', 'y después'],
    filler: ['el', 'la', 'las', 'un', 'una', 'columna', 'mueve', 'mover', 'por favor'],
  },
  problem: (problem) => sentenceFor(PROBLEMS, problem),
};
