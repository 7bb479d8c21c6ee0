import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const slack: Translated<'slack'> = {
  unknownName: 'プレイヤー',
  sentToDm: 'DMに送りました。',
  openDm: 'DMを開く',
  pictureIsOld: '⏳ 古い画像です。上の文が最新です。',
  oldPictureAlt: '以前の局面',
  install: {
    ready: 'Yukonの準備ができました',
    firstStep: ['Slackに戻って ', command('new'), ' と入力してください。'],
    failed: 'Yukonを追加できませんでした',
    whyFailed: 'キャンセル、時間切れ、またはエラーで完了しませんでした。',
    tryAgain: 'もう一度試す',
  },
};
