import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, shortDate } from './grammar.ts';

export const daily: Translated<'daily'> = {
  heading: (date) => `デイリー · ${shortDate(date)}`,
  title: (date) => `デイリー ${shortDate(date)}`,
  gaveUp: (home) => `${cardsHome(home)}でギブアップしました。`,
  gaveUpAfterBetter: (home) => `ギブアップしました。ベストの${cardsHome(home)}が記録になります。`,
  againstCoach: (overPar) =>
    overPar === 0
      ? 'コーチと同じ手数です。'
      : overPar < 0
        ? `コーチに${count(-overPar, '手')}差で勝ちました！`
        : `コーチはこれより${count(overPar, '手')}少なくクリアしました。`,
  channelAverage: (moves) => `ここでクリアした人の平均は${count(moves, '手')}です。`,
  place: ({ place, players, isShared }) =>
    `現在${count(players, '人')}中${count(place, '位')}${isShared ? 'タイ' : ''}`,
  points: (points) => count(points, '点'),
  streak: (days) => `連続${count(days, '日')}`,
  struck: 'この記録は管理者がランキングから外しました。',
  closed: (deal) => `この日のデイリーは締め切られました。配札番号は${deal}でした。`,
  closedUnranked: (deal) =>
    `この日のデイリーは締め切られたため、ここから先はランキング対象外です。配札番号は${deal}でした。`,
  unranked: '今日はすでに挑戦済みのため、このゲームはランキング対象外です。',
  closes: (time) => ['締め切り：', { time }],
  howItRanks: (time) => ['手数の少なさを競います。戻した手も数えます。締め切り：', { time }],
  moved: 'あなたのデイリーは別のメッセージに移りました。',
  notYours: ['これはほかの人の盤面です。', command('daily'), ' で自分の盤面を開けます。'],
  noDeal: '今日の配札を用意できませんでした。少し待ってからもう一度お試しください。',
  damaged: [
    'このチャンネルのデイリーを読み込めないため、休止しています。管理者は ',
    command('admin daily'),
    ' で修復できます。フリープレイは遊べます。',
  ],
  playThereFirst: ['先にそのチャンネルで ', command('daily'), ' を使ってください。'],
  replayWaits: (time) => ['ネタバレになるため、リプレイは締め切り後に見られます：', { time }],
  replay: (user, date) => [
    { bold: 'リプレイ：' },
    ' ',
    { user },
    ` さんが${shortDate(date)}のデイリーをクリア。`,
  ],
  unrankedReplay: (user, date) => [
    { bold: 'リプレイ：' },
    ' ',
    { user },
    ` さんが${shortDate(date)}の配札を練習でクリア（ランキング対象外）。`,
  ],
};
