import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const races: Translated<'races'> = {
  title: { sprint: 'スプリント', deal: 'レース' },
  duelTitle: { sprint: 'スプリント対決', deal: '対決' },
  startedBy: (starter) => [starter, ' さんがレースを始めました。だれでも参加できます。'],
  challenges: (starter, opponent) => [starter, ' さんが ', opponent, ' さんに挑戦します。'],
  rules: {
    sprint: '最初の一手から3分間で、パズルをできるだけ多く解きましょう。',
    deal: '全員が同じ配札で1ゲーム。手数の少なさを競います。',
  },
  openUntil: (time) => ['締め切り：', { time }],
  lastRunners: '受付は終了しました。全員が終わると結果が出ます。',

  finished: '終了',
  ready: 'スタート前',
  playing: 'プレイ中',
  solved: (puzzles) => `正解${puzzles}問`,
  missed: (puzzles) => `ミス${puzzles}回`,
  timeLeft: (clock) => `残り${clock}`,
  place: ({ place, players, isShared }) => `${players}人中${isShared ? '同率' : ''}${place}位`,

  andOthers: (runners) => `…ほか${runners}人`,
  winner: (name) => ['🏆 ', name, ' さんの勝ち！'],
  noRival: 'プレイしたのが1人だけなので、勝者はいません。',
  nobodyPlayed: 'だれもプレイしませんでした。',
  duelsWon: '対戦成績：',
  wasDeal: (deal) => `配札は${deal}でした。`,

  clockWaits: '最初の一手で計時が始まります。',
  last: { solved: '✅ 正解！次：', missed: '❌ ミス。次：' },
  timeUp: '時間切れです！',
  triedAll: 'これが最後のパズルでした！',
  closedFirst: '最初の一手の前にレースが終わりました。',
  closed: 'レースは締め切られました。ここからのプレイは順位に入りません。',
  secretsWait: '解答はレースの終了後に見られます。',
  moved: 'あなたのレースの盤面は別のメッセージに移りました。',

  badDuration: line(
    'レースの受付時間は10分から1日までです。',
    command('race', { form: 'sprint', duration: '30m' }),
    ' や ',
    command('race', { form: 'deal', duration: '2h' }),
    ' をお試しください。',
  ),
  ownOpponent:
    '対決には2人必要です。ほかの人を指定するか、指定せずに全員参加のレースにしてください。',
  clockWrong:
    'サーバーの時計がずれているようなので、レースを休止しています。運営者は yukon doctor で直せます。',
  noCards: 'レースを用意できませんでした。少し待ってからもう一度お試しください。',
  tooMany: (most, time) => [
    `このチャンネルでは上限の${most}件のレースが開催中です。どれかに参加するか、次の締め切りをお待ちください：`,
    { time },
  ],
  full: (most) => [`このレースは${most}人で満員です。`, command('race'), ' で新しく始められます。'],
  notYourDuel: line(
    'これはほかの2人の対決です。',
    command('race'),
    ' で自分のレースを始められます。',
  ),
  hadYourRun: 'このレースにはすでに参加しました。次のレースに参加できます。',
  inItsChannel: (channel) => ['再戦は ', { channel }, ' の結果から始めてください。'],
  gone: line('そのレースはもう保存されていません。', command('race'), ' で新しく始められます。'),

  buttons: {
    start: 'レースを始める',
    join: '参加',
    results: '結果',
    myBoard: '自分の盤面',
    rematch: '再戦',
    skip: 'スキップ',
    solutions: '解答',
  },
};

export const raceObjections: Translated<'objections'> = {
  'no-run': line(
    'そのレースにあなたのゲームはありません。',
    command('race'),
    ' で新しく始められます。',
  ),
  'damaged-run': line(
    'すみません、そのゲームは壊れていて開けません。',
    command('race'),
    ' で新しいレースを始められます。',
  ),
  'after-the-race': line('それはレースが終わってから使えます。'),
};

export const raceQuestions: Translated<'questions'> = {
  'give-up-race': {
    ask: 'ギブアップするとあなたのレースは終わり、組札の最多枚数が記録になります。続けますか？',
    yes: 'ギブアップする',
  },
};
