import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const slack: Translated<'slack'> = {
  unknownName: 'Alguien',
  sentToDm: 'Te lo envié por mensaje directo.',
  openDm: 'Abrir mensajes',
  pictureIsOld: '⏳ Imagen antigua. Mira el texto.',
  oldPictureAlt: 'Una posición anterior',
  install: {
    ready: 'Yukon está listo',
    firstStep: line('Vuelve a Slack y escribe ', command('new'), '.'),
    failed: 'Yukon no se instaló',
    whyFailed: 'La solicitud se canceló, tardó demasiado o falló.',
    tryAgain: 'Reintentar',
  },
};
