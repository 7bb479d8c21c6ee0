import type { Translated } from '../translation.ts';

export const discord: Translated<'discord'> = {
  onItsWay: 'Ya va…',
  boardUpdated: 'El tablero de arriba está al día.',
};
