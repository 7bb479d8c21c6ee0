import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const reminders: Translated<'reminders'> = {
  start: 'Me le rappeler',
  stop: 'Arrêter les rappels',
  play: 'Jouer',
  goToChannel: 'Jouer dans le salon',
  on: [
    { bold: 'Rappels activés.' },
    ' Si tu n’as pas joué la donne du jour de ce salon, je t’envoie un message privé avant la clôture.',
  ],
  alreadyOn: [
    { bold: 'Tes rappels sont déjà activés.' },
    ' Ils arrivent avant la clôture, sauf si tu as joué.',
  ],
  off: (channel) => [
    'Les rappels pour ',
    { channel },
    ' sont arrêtés. Pour les réactiver, utilise ',
    command('remind'),
    ' là-bas.',
  ],
  due: (channel, time) => [
    'La donne du jour t’attend dans ',
    { channel },
    '. Clôture : ',
    { time },
    '.',
  ],
  dmsClosed: line(
    'Je n’ai pas pu t’envoyer de rappel, car tes messages privés me sont fermés. Les rappels sont donc arrêtés. Ouvre-les, puis utilise ',
    command('remind'),
    '.',
  ),
  fromNextDeal: 'Il est trop tard pour cette donne : le premier viendra avec la suivante.',
  openDms:
    'La dernière fois, tes messages privés m’étaient fermés. Ouvre-les, sinon aucun rappel ne t’arrivera.',
  last: 'Si tu passes aussi celle-ci, j’arrête les rappels.',
};
