import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const reminders: Translated<'reminders'> = {
  start: 'Avísame',
  stop: 'Desactivar avisos',
  play: 'Jugar',
  goToChannel: 'Jugar en el canal',
  on: [
    { bold: 'Avisos activados.' },
    ' Si no has jugado el reto de este canal, te enviaré un mensaje directo antes del cierre.',
  ],
  alreadyOn: [
    { bold: 'Ya tienes los avisos activados.' },
    ' Llegan antes del cierre del reto, si aún no has jugado.',
  ],
  off: (channel) => [
    'Avisos de ',
    { channel },
    ' desactivados. Para volver a recibirlos, usa ',
    command('remind'),
    ' allí.',
  ],
  due: (channel, time) => [
    'Te espera el reto diario de ',
    { channel },
    '. Cierre: ',
    { time },
    '.',
  ],
  last: 'Si tampoco juegas este, dejaré de avisarte.',
};
