import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { LEVELS, shortDate, WEEKDAYS } from './grammar.ts';

const MARKS = {
  won: 'クリア',
  assisted: 'アシストあり',
  lost: '未クリア',
  playing: 'プレイ中',
  skipped: '不参加',
};

export const forget: Translated<'forget'> = {
  ask: 'あなたのデータをすべて削除しますか？',
  scope: 'ゲーム、設定、成績、連続記録、順位が消えます。元には戻せません。',
  scopeEverywhere:
    'すべてのサーバーで、ゲーム、設定、成績、連続記録、順位が消えます。元には戻せません。',
  yes: 'すべて削除',
  notYours: 'これはほかの人への確認です。',
  cancelled: '何も削除していません。',
  done: 'データを削除しました。投稿済みのメッセージはチャットに残ります。',
  partlyDone:
    'あなたのデータは削除しましたが、読み込めない共有ゲームにIDが残っています。このボットの運営者に削除を依頼してください。',
};

export const language: Translated<'language'> = {
  title: '言語',
  automatic: '自動',
  chooseOwn: 'どの言語で表示しますか？',
  chooseForSpace: 'デイリーの投稿と協力テーブルは、どの言語にしますか？',
  ofSpace: (name) => ['デイリーの投稿とテーブルの言語：', { bold: name }],
};

export const settings: Translated<'settings'> = {
  choices: {
    automatic: {
      name: '自動移動',
      values: {
        on: { name: 'オン', button: '自動移動をオンにする' },
        off: { name: 'オフ', button: '自動移動をオフにする' },
      },
    },
    boards: {
      name: 'フリープレイの盤面',
      values: {
        public: { name: '公開', button: '盤面を公開する' },
        private: { name: '非公開', button: '盤面を非公開にする' },
      },
    },
    display: {
      name: '盤面の表示',
      values: {
        picture: { name: '画像', button: '画像で表示する' },
        text: { name: 'テキスト', button: 'テキストで表示する' },
      },
    },
    deck: {
      name: 'カード',
      values: {
        classic: { name: '標準', button: '標準のカードにする' },
        'four-colour': { name: '4色', button: '4色のカードにする' },
      },
    },
  },
  line: (name, value) => [`${name}：`, { bold: value }],
  footer: ['変更は次に表示する盤面から反映されます：', command('board')],
  unknown: ['その設定はありません。', command('settings'), ' を試してください。'],
};

export const stats: Translated<'stats'> = {
  heading: (rules) => `あなたの成績（${rules}）`,
  title: (rules) => `${rules}の成績`,
  played: 'プレイ数',
  won: 'クリア数',
  unassisted: 'アシストなし',
  best: 'ベスト（パー比）',
  oldBest: 'ベスト（旧パー比）',
  noBest: 'なし',
  wins: {
    title: '難易度別クリア数',
    legend: { unassisted: 'アシストなし', all: '合計' },
    rows: { ...LEVELS, unrated: '未判定' },
    withHelp: (label, all, assisted) => `${label} ${all}（うちアシストあり${assisted}）`,
  },
  accuracy: {
    title: '正確度',
    value: (percent) => `${percent}%`,
    average: (percent, games) => `正確度：${games}ゲームで${percent}%`,
    trend: (percents) =>
      `ゲームごとの正確度（古い順）：${percents.map((percent) => `${percent}%`).join('、')}。`,
  },
  currentStreak: '現在の連続記録',
  longestStreak: '最長の連続記録',
  weeksWon: '週間優勝',
  monthsWon: '月間優勝',
  figure: (label, value) => `${label}：${value}`,
  calendar: 'このチャンネルのデイリー',
  weekdays: WEEKDAYS,
  legend: MARKS,
  recent: (days) =>
    `ここでの最近のデイリー：${days.map(({ date, mark }) => `${shortDate(date)} ${MARKS[mark]}`).join('、')}。`,
};
