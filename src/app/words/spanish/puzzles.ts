import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count, shortDate } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `Destapa una carta en ${count(length, 'jugada')}`,
  title: (length) => `Destapa en ${length}`,
  movesLeft: (left) => `${count(left, 'jugada')} más`,
  solvedBanner: '¡Resuelto!',
  rule: 'Destapa cualquier carta oculta. Las que suben solas a la base no gastan jugada.',
  tryOf: (number, tries) => `intento ${number} de ${tries}`,
  rating: (value) => `nivel ${value}`,
  missed: (played) => [
    { bold: 'No se destapó ninguna' },
    ` con ${played}. Prueba otra vez desde el inicio.`,
  ],
  hint: (column) => [{ bold: 'Pista:' }, ` destapa la carta de la columna ${column}.`],
  solved: (number) =>
    number === 1 ? '¡Resuelto a la primera!' : `Resuelto en el intento ${number}.`,
  outOfTries: 'No quedan intentos.',
  skipped: 'Problema saltado.',
  solution: 'Solución',
  otherWay: 'Otra forma',
  stepOf: (step, steps) => `jugada ${step} de ${steps}`,
  moved: 'Tu problema pasó a otro mensaje.',
  noneFound: 'No encontré un problema ahora. Prueba de nuevo en un momento.',
  start: 'Probar un problema',
  next: 'Otro problema',
  takeHint: 'Pista (−1 intento)',
  retry: 'Otro intento',
  skip: 'Saltar',
  stepThrough: 'Paso a paso',
  stepBack: '‹ Paso',
  stepOn: 'Paso ›',
  ratingTitle: 'Nivel en problemas',
  record: (best, solved, played) => `máximo ${best} · ${solved} de ${played} a la primera`,
  dailyHeading: (date) => `Problemas del día · ${shortDate(date)}`,
  puzzleOf: (number, all) => `Problema ${number} de ${all}`,
  howItRanks: (time) => [
    'Tres problemas, con tres intentos cada uno: 10, 6 o 3 puntos según el intento. Cierre: ',
    { time },
  ],
  earned: (number, earned) =>
    earned > 0
      ? `¡Problema ${number} resuelto: ${count(earned, 'punto')}!`
      : `El problema ${number} quedó sin resolver.`,
  solvedOf: (solved, all) => `${solved} de ${all} resueltos`,
  stillPlaying: 'sigue jugando',
  solutionsWait: (time) => ['Las soluciones llegan con el cierre: ', { time }],
  closed: 'Este reto ya cerró, así que nada más cuenta.',
  solutionsGone: 'Ya no tengo los problemas de ese día.',
  recap: (date, played, won) =>
    `Problemas del ${shortDate(date)}: ${count(played, 'participante')}, ${won} con los tres resueltos.`,
  hardest: (number, solved, played) =>
    `El problema ${number} fue el más difícil: resuelto por ${solved} de ${played}.`,
  format: 'Tres problemas al día',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('Eso no se puede en un problema. Haz una de las jugadas.'),
  'few-moves-left': (most) => [
    `Este intento solo admite ${count(most, 'jugada')} más, así que no jugué nada.`,
  ],
  'no-puzzle': line('Aún no tienes un problema. Pide uno con ', command('puzzle'), '.'),
  'damaged-puzzle': line(
    'Lo siento, ese problema está dañado. Pide otro con ',
    command('puzzle'),
    '.',
  ),
  'puzzle-over': line('Ese problema ya terminó. Pide otro con ', command('puzzle'), '.'),
  'daily-puzzle-over': line('Ese problema ya terminó. ', command('daily'), ' muestra cómo vas.'),
  'last-try': line('Eso cuesta un intento, y este es el último.'),
};
