import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const lesson: Translated<'lesson'> = {
  start: 'Cómo se juega',
  heading: (step, steps, title) => `Paso ${step} de ${steps}: ${title}`,
  steps: {
    fit: {
      title: 'Mueve una carta',
      rule: 'Ganas al subir todas las cartas a las bases, las cuatro pilas de arriba. Para liberarlas, pon una carta sobre la última de otra columna, que debe ser del valor siguiente y del otro color.',
      ask: '¿Adónde puede ir la J♥? Toca su jugada.',
    },
    turn: {
      title: 'Destapa una carta',
      rule: 'Una carta oculta se destapa cuando no tiene nada encima. La ⭐ marca las jugadas que lo consiguen.',
      ask: 'Destapa la carta oculta de la columna 2.',
    },
    load: {
      title: 'Mueve una carta enterrada',
      rule: 'Toda carta boca arriba puede moverse, por enterrada que esté. Las que tiene encima van con ella, estén en el orden que estén.',
      ask: 'Mueve la Q♦ de la columna 1, con las que tiene encima.',
    },
    king: {
      title: 'Los reyes',
      rule: 'Solo un rey puede ir a un hueco, es decir, a una columna vacía.',
      ask: 'Ocupa la columna 4.',
    },
    home: {
      title: 'Sube a la base',
      rule: 'Cada palo sube a su base en orden, del as al rey. Aquí todos llegan ya hasta el 8.',
      ask: 'Sube la siguiente carta a su base.',
    },
  },
  notThisStep: (move) => `${move} es válida, pero no es lo que pide este paso.`,
  tryThis: (move) => ['Prueba ', { bold: move }, '.'],
  won: line({ bold: '¡Ganaste!' }, ' Las demás cartas subieron solas.'),
  realGames:
    'En una partida de verdad, vale cualquier jugada de los botones. Destapa cartas cuanto antes.',
  dailyIsIn: (channel) => ['Para el reto de hoy, vuelve a ', { channel }, '.'],
};
