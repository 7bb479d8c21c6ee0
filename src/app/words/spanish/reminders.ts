import { command, line } from '../parts.ts';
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
  dmsClosed: line(
    'No pude avisarte porque tienes cerrados los mensajes directos, así que los recordatorios están desactivados. Ábrelos y luego usa ',
    command('remind'),
    '.',
  ),
  fromNextDeal: 'Ya es tarde para este reto, así que el primero llegará con el siguiente.',
  openDms:
    'La última vez tenías cerrados los mensajes directos. Ábrelos o no te llegará ningún recordatorio.',
  last: 'Si tampoco juegas este, dejaré de avisarte.',
};
