import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const slack: Translated<'slack'> = {
  unknownName: 'Jemand',
  sentToDm: 'Ich habe es dir als Direktnachricht geschickt.',
  openDm: 'Nachricht öffnen',
  pictureIsOld: '⏳ Altes Bild. Es gilt der Text oben.',
  oldPictureAlt: 'Eine frühere Stellung',
  install: {
    ready: 'Yukon ist bereit',
    firstStep: ['Geh zurück zu Slack und tippe ', command('new'), '.'],
    failed: 'Yukon wurde nicht hinzugefügt',
    whyFailed: 'Die Anfrage wurde abgebrochen, hat zu lange gedauert oder ist fehlgeschlagen.',
    tryAgain: 'Noch mal versuchen',
  },
};
