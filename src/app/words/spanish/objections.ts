import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';
import { puzzleObjections } from './puzzles.ts';
import { raceObjections, raceQuestions } from './races.ts';

export const objections: Translated<'objections'> = {
  ...puzzleObjections,
  ...raceObjections,
  'no-casual-game': line('Aún no tienes partida aquí. Empieza una con ', command('new'), '.'),
  'no-daily-game': line(
    'No tengo ninguna partida tuya de ese día. Juega el reto de hoy con ',
    command('daily'),
    '.',
  ),
  'no-table': line('Ahora no hay mesa aquí. Abre una con ', command('table'), '.'),
  'damaged-casual-game': line(
    'Lo siento, esa partida está dañada y no puedo abrirla. Empieza otra con ',
    command('new'),
    '.',
  ),
  'damaged-daily-game': line(
    'Lo siento, esa partida está dañada y no puedo abrirla. ',
    command('daily'),
    ' vuelve a repartir las cartas de hoy.',
  ),
  'damaged-table': line(
    'Lo siento, esta mesa está dañada y no puedo abrirla. Abre otra con ',
    command('table'),
    '.',
  ),
  'game-over': line('Esa partida ya terminó. Empieza otra con ', command('new'), '.'),
  'nothing-to-undo': line('No hay nada que deshacer.'),
  'nothing-to-redo': line('No hay nada que rehacer.'),
  'cannot-finish': line('Aún no basta con subir cartas para completar esta partida.'),
  'already-won': line('Esta partida ya cuenta como ganada: no hay por qué rendirse.'),
  'not-your-undo': line('La última jugada no fue tuya, así que no puedes deshacerla.'),
  'not-your-redo': line('Esa jugada no era tuya y no puedes rehacerla, pero sí volver a jugarla.'),
  'too-long': (most) => [
    `Una partida admite ${count(most, 'jugada')} como máximo. Usa «Deshacer» o «Reiniciar» para seguir.`,
  ],
  'needs-authority': (hours) => [
    `Solo puede hacerlo quien abrió la mesa o un moderador, salvo que nadie juegue durante ${count(hours, 'hora')}.`,
  ],
  'review-waits': (time) => [
    'Tendrás el análisis al terminar tu intento, o al cierre del reto: ',
    { time },
    '.',
  ],
  'hints-off': (time) => ['En este canal no hay pistas hasta el cierre del reto: ', { time }, '.'],
  'attempt-over': (time) => ['Tu intento de hoy terminó. Próximo reto: ', { time }, '.'],
};

export const questions: Translated<'questions'> = {
  ...raceQuestions,
  'first-hint': {
    ask: 'Una pista cuenta como ayuda: este intento quedará por debajo de toda victoria sin ayuda. ¿Continuar?',
    yes: 'Ver pista',
  },
  'give-up-daily': {
    ask: 'Si te rindes, termina tu intento de hoy y el día cuenta como perdido para tu racha. ¿Continuar?',
    yes: 'Sí, me rindo',
  },
  'hint-table': {
    ask: 'Con una pista, la mesa cuenta como «con ayuda» para todos. ¿Continuar?',
    yes: 'Ver pista',
  },
  'assist-table': {
    ask: 'Con eso, la mesa cuenta como «con ayuda» para todos. ¿Continuar?',
    yes: 'Sí, continuar',
  },
  'rewind-table': {
    ask: 'Rebobinar puede deshacer también las jugadas de otras personas. ¿Continuar?',
    yes: 'Sí, rebobinar',
  },
  'restart-table': { ask: '¿Reiniciar la mesa para todos?', yes: 'Sí, reiniciar' },
  'end-table': { ask: '¿Cerrar la mesa para todos?', yes: 'Sí, cerrarla' },
};
