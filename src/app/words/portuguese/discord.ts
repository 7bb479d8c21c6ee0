import type { Translated } from '../translation.ts';

export const discord: Translated<'discord'> = {
  onItsWay: 'Já vai…',
  boardUpdated: 'O tabuleiro acima está atualizado.',
};
