import { joinParts } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, inMoves } from './grammar.ts';

export const table: Translated<'table'> = {
  title: '協力テーブル',
  wonBanner: 'みんなでクリア！',
  setUp: (starter) => [starter, ' さんがテーブルを開きました。誰でも動かせます！'],
  lastMover: (mover) => ['直前の手は ', mover, ' さんでした。次は誰でもどうぞ。'],
  did: {
    undo: (who) => [who, ' さんが1手戻しました。'],
    restart: (who) => [who, ' さんが最初からやり直しました。'],
    rewind: (who) => [who, ' さんが巻き戻しました。'],
    help: (who) => [who, ' さんがアシストを使いました。'],
  },
  won: (moves, par, assisted) => [
    { bold: 'みんなでクリア！' },
    ` 記録は${inMoves(moves, par, assisted)}です。`,
  ],
  ended: (home) => `テーブルは${cardsHome(home)}で終了しました。`,
  credits: (players, others) => [
    ...joinParts(
      players.map(({ name, moves }) => [name, ` ${count(moves, '手')}`]),
      '、',
    ),
    ...(others > 0 ? [`、ほか${count(others, '人')}`] : []),
  ],
  moreCredits: 'ほかの参加者',
  noMoreCredits: '参加者は以上です。',
  moved: '協力テーブルは別のメッセージに移りました。',
  tooLate:
    'ほかの人がひと足早かったため、あなたの手は反映されませんでした。盤面は最新です。もう一度どうぞ！',
  done: 'テーブルを更新しました。',
  alreadyHere: 'このチャンネルにはすでにテーブルがあります。こちらです。',
  noDeal: 'クリア可能な配札が見つかりませんでした。少し待ってからもう一度お試しください。',
  typedElsewhere:
    '入力した手は自分のゲームに反映されます。協力テーブルで遊ぶには、先に「テーブルに参加」を押してください。',
};
