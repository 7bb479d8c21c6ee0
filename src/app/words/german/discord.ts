import type { Translated } from '../translation.ts';

export const discord: Translated<'discord'> = {
  onItsWay: 'Kommt sofort …',
  boardUpdated: 'Das Spielfeld oben ist aktuell.',
};
