import type { Translated } from '../translation.ts';

export const discord: Translated<'discord'> = {
  onItsWay: 'Уже несу…',
  boardUpdated: 'Поле выше обновлено.',
};
