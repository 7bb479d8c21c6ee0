import type { Translated } from '../translation.ts';
import { command, line } from '../parts.ts';
import { EXAMPLE_MOVE } from './grammar.ts';

export const help: Translated<'help'> = {
  intro: line(
    { bold: 'Yukon' },
    ' es el solitario en el que toda carta boca arriba puede moverse.',
  ),
  howToMove: line({ bold: 'Para jugar' }, ', toca una jugada o escribe ', EXAMPLE_MOVE, '.'),
  pages: {
    rules: 'Reglas',
    marks: 'Marcas',
    commands: 'Comandos',
    admin: 'Para admins',
    data: 'Tus datos',
  },
  rules: [
    [{ bold: 'Yukon' }, ': sube cada palo a su base, del as al rey.'],
    [
      '• Toda carta boca arriba puede ir, con las de encima, sobre una libre del valor siguiente y del otro color.',
    ],
    ['• Solo un rey ocupa un hueco. Lo que sube a la base no baja.'],
    [{ bold: 'Las variantes' }],
    ['• Ruso: cada carta va sobre la siguiente de su palo.'],
    ['• Alaska: sobre la siguiente o la anterior.'],
    [
      { bold: 'Para ganar' },
      ': destapa cartas cuanto antes. Ten listo un rey al vaciar una columna.',
    ],
    ['• Busca en el fondo de las columnas.'],
    ['• No subas cartas antes de tiempo.'],
    ['• Ten los ases a mano.'],
    ['El par son las jugadas que hice yo sin espiar. Puedes superarlo.'],
    ['Una pista cuenta como ayuda.'],
  ],
  marks: [
    [{ bold: 'En la imagen' }],
    ['• Verde con ▸: la carta puede moverse.'],
    ['• Marco dorado: la última jugada.'],
    ['• Ojo: carta recién destapada.'],
    ['• Azul, con flecha: una pista.'],
    ['• Rosa, en un análisis: tu jugada.'],
    [{ bold: 'En un botón' }],
    [
      '3️⃣ 7♥ → 8♠ ⭐ lleva el 7♥ de la columna 3 al 8♠ y destapa una carta. La pista sale en verde.',
    ],
  ],
  data: [
    [{ bold: 'Lo que guardo' }],
    [
      '• Tu id, partidas, ajustes, estadísticas, puntuación en problemas, recordatorios y resultados.',
    ],
    ['• Ningún nombre y ningún mensaje del chat: no puedo leerlos.'],
    [
      '• Las partidas se borran 90 días después de su última jugada, y el resto, tras cerca de un año sin jugar.',
    ],
    [
      command('forget'),
      ' lo borra todo ya. Para una copia o una corrección, habla con quien me aloja.',
    ],
  ],
  deleteData: 'Borrar mis datos',
};
