import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const home: Translated<'home'> = {
  dailies: '今日のデイリー',
  noDailies: 'デイリーの配札はチャンネルごとに違います。下からチャンネルを選んで参加しましょう。',
  ownDaily: '自分だけ',
  today: { unplayed: '未プレイ', playing: 'プレイ中', won: 'クリア', 'gave-up': '未クリア' },
  streak: (days) => `連続${count(days, '日')}`,
  openDaily: (number) => `デイリー${number}を開く`,
  pickDaily: 'チャンネルのデイリーで遊ぶ',
};

export const setup: Translated<'setup'> = {
  adminsOnly: [
    'デイリーの投稿を設定できるのは、チャンネルの管理者だけです。設定前でも ',
    command('daily'),
    ' で遊べます。',
  ],
  intro: (channel) => [{ channel }, ' に1日1回、デイリーを投稿します。'],
  askZone: 'タイムゾーンはどれですか？',
  otherChoices: ['ほかのタイムゾーンや時刻は、', command('admin daily'), ' で指定できます。'],
  zones: {
    'America/Los_Angeles': 'ロサンゼルス',
    'America/Denver': 'デンバー',
    'America/Mexico_City': 'メキシコシティ',
    'America/Chicago': 'シカゴ',
    'America/Bogota': 'ボゴタ',
    'America/New_York': 'ニューヨーク',
    'America/Buenos_Aires': 'ブエノスアイレス',
    'America/Sao_Paulo': 'サンパウロ',
    UTC: 'UTC',
    'Europe/London': 'ロンドン',
    'Europe/Berlin': 'ベルリン',
    'Europe/Athens': 'アテネ',
    'Europe/Moscow': 'モスクワ',
    'Asia/Kolkata': 'インド',
    'Asia/Singapore': 'シンガポール',
    'Asia/Tokyo': '東京',
    'Australia/Sydney': 'シドニー',
    'Pacific/Auckland': 'オークランド',
  },
  askHour: (zone) => `何時に投稿しますか（${zone}）？`,
  hour: (hour) => `${hour}時`,
  askDays: 'どの曜日に投稿しますか？',
  postsAtOnce: '選ぶとデイリーの投稿が始まります。',
  days: { 'every-day': '毎日', weekdays: '平日' },
  chosen: (channel) => [{ channel }, ' のデイリーを設定しています。'],
};

export const spaceSettings: Translated<'spaceSettings'> = {
  boards: {
    public: ['フリープレイの盤面の初期設定は、全チャンネルで ', { bold: '公開' }, ' です。'],
    private: ['フリープレイの盤面の初期設定は、全チャンネルで ', { bold: '非公開' }, ' です。'],
  },
  ownChoiceWins: ['本人が ', command('settings'), ' で選んだ設定が優先です。'],
  makeBoards: { public: '初期設定を公開にする', private: '初期設定を非公開にする' },
  adminsOnly: [
    'これができるのは、サーバーやワークスペース全体の管理者だけです。自分の設定は ',
    command('settings'),
    ' で変更できます。',
  ],
  unknown: ['その設定はありません。', command('admin settings'), ' を試してください。'],
};

export const welcome: Translated<'welcome'> = {
  hello: [
    { bold: 'こんにちは、Yukonです。' },
    ' 表向きのカードならどれでも動かせるソリティアです。ここですぐに遊べます。遊び方は5手で覚えられます。',
  ],
  inviteAdmins: '管理者が設定すると、みんなで競える配札を1日1回投稿します。',
  play: 'プレイ',
  setUp: 'デイリーを設定',
};
