import type { Translated } from '../translation.ts';

export const discord: Translated<'discord'> = {
  onItsWay: '準備しています…',
  boardUpdated: '上の盤面を更新しました。',
};
