import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const slack: Translated<'slack'> = {
  unknownName: 'Quelqu’un',
  sentToDm: 'Je te l’ai envoyé en message privé.',
  openDm: 'Ouvrir',
  pictureIsOld: '⏳ Ancienne image. Fie-toi au texte.',
  oldPictureAlt: 'Une position précédente',
  install: {
    ready: 'Yukon est prêt',
    firstStep: ['Retourne dans Slack et tape ', command('new'), '.'],
    failed: 'Yukon n’a pas été ajouté',
    whyFailed: 'La demande a été annulée, a expiré ou a échoué.',
    tryAgain: 'Réessayer',
  },
};
