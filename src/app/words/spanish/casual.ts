import { command, line } from '../parts.ts';
import type { Ending } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, inMoves } from './grammar.ts';

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `se rindió con ${cardsHome(score)}`;
  return `ganó ${inMoves(score, undefined, how === 'assisted')}`;
}

export const casual: Translated<'casual'> = {
  gaveUp: (home) => `Te rendiste con ${cardsHome(home)}. «Análisis» muestra dónde se complicó.`,
  moved: (user) => ['La partida de ', { user }, ' sigue en otro mensaje.'],
  leftAside: (user) => [{ user }, ' dejó esta partida en pausa.'],
  unproved: 'No tuve tiempo de comprobar este reparto, así que quizá no tenga solución.',
  alreadyDealt: 'Ese tablero no estaba al día. Esta es tu partida actual.',
  helpedBefore: 'Ya tuviste ayuda con estas cartas, así que esta partida cuenta como «con ayuda».',
  setAside: 'Tu partida sin terminar queda en pausa. Recupérala con «Partida anterior».',
  wouldDrop: (kept, deal, moves) => [
    `Guardo tus últimas ${kept} partidas, y la más antigua está sin terminar: `,
    { bold: deal },
    `, con ${count(moves, 'jugada')}. Si empiezas otra, se borrará. ¿Continuar?`,
  ],
  answered: 'Ya respondiste a esta pregunta.',
  nothingChanged: 'Todo sigue igual.',
  replaced: line('Esa partida ya no está guardada. Mira la actual con ', command('board'), '.'),
  noLongerKept: line('Esa partida ya no está guardada. Empieza otra con ', command('new'), '.'),
  notYours: 'Ese tablero no es tuyo, pero puedes jugar tu propia partida.',
  tryItYourself: (user, number) => [
    'Esa partida es de ',
    { user },
    `. ¿Quieres probar tú el reparto ${number}?`,
  ],
  list: {
    heading: 'Tus partidas',
    untouched: 'aún sin jugadas',
    playing: (moves) => `en juego, ${count(moves, 'jugada')}`,
    ended: ({ how, score }) =>
      how === 'gave-up'
        ? `abandonada con ${cardsHome(score)}`
        : `ganada ${inMoves(score, undefined, how === 'assisted')}`,
  },
  challenge: {
    invitation: (deal, user, ending) => [
      { bold: `${deal}: ` },
      { user },
      ` ${ended(ending)}. ¿Puedes mejorarlo?`,
    ],
    result: (rival, ending) => [{ bold: 'Desafío: ' }, rival, ` ${ended(ending)}.`],
    target: ({ how, score }) => [
      { bold: 'Desafío: ' },
      how === 'gave-up'
        ? `sube más de ${count(score, 'carta')} a las bases.`
        : `supera una victoria ${inMoves(score, undefined, how === 'assisted')}.`,
    ],
    verdict: {
      better: '¡Lo hiciste mejor!',
      worse: 'Tu rival sigue por delante.',
      tie: 'Empate.',
    },
    yourOwn: 'Ese desafío es tuyo. ¡Déjaselo a los demás!',
    notTaken: 'Nadie ha aceptado este desafío todavía.',
    alreadyTaken: 'Ya aceptaste este desafío. Aquí está tu partida.',
    askToPost:
      'Tus tableros son privados. ¿Publico un desafío con esta partida a la vista de todos?',
  },
};

export const replay: Translated<'replay'> = {
  banner: '¡Resuelto!',
  ofPlayer: (deal, user, ending) => [
    { bold: `Repetición · ${deal}: ` },
    { user },
    ` ${ended(ending)}.`,
  ],
  ofTable: (deal, ending) => [{ bold: `Repetición · ${deal}: ` }, `la mesa ${ended(ending)}.`],
  alt: (title, moves) =>
    `${title}: animación desde el reparto hasta la victoria, en ${count(moves, 'jugada')}.`,
  notMade: 'No pude crear la animación. Inténtalo de nuevo en un minuto.',
};
