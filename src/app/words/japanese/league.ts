import type { Line, Part } from '../../contract/view.ts';
import { dateWriter } from '../dates.ts';
import { listParts } from '../notation.ts';
import { command, joinParts } from '../parts.ts';
import type { Champions, When } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import {
  AND,
  cardsHome,
  count,
  inMoves,
  LEVELS,
  OR,
  PERIODS,
  quoted,
  shortDate,
  WEEKDAYS,
} from './grammar.ts';

const month = dateWriter('ja', { month: 'long', year: 'numeric' });

function people(users: readonly string[], others: number): Part[] {
  const rest = others > 0 ? [(users.length > 0 ? 'ほか' : '') + count(others, '人')] : [];
  return listParts(AND, [...users.map((user) => ({ user })), ...rest]);
}

function crowned(title: string, { named, others, points }: Champions): Line {
  return [
    { bold: `${title}のチャンピオン：` },
    ' ',
    ...people(named, others),
    `（${count(points, '点')}）！`,
  ];
}

function at({ time, zone, days = [] }: When): string {
  const named = `毎週${days.map((day) => WEEKDAYS[day - 1] ?? '').join('・')}曜`;
  const short: Partial<Record<string, string>> = {
    '': '毎日',
    '1234567': '毎日',
    '12345': '平日',
    '67': '土日',
  };
  return `${short[days.join('')] ?? named}${time}（${zone}）`;
}

function dayLabel(date: string | undefined): Part {
  return { bold: `${date === undefined ? '昨日' : shortDate(date)}：` };
}

export const league: Translated<'league'> = {
  post: {
    noHints: 'ヒントなし',
    closed: '締め切り済み',
    par: (par) => `パー${par}`,
    invitation: (closes) => [
      '全員同じ配札で、手数の少なさを競います。締め切り：',
      { time: closes },
    ],
    nobodyYet: 'まだ誰も遊んでいません。一番乗りをどうぞ！',
    entered: (players) => `ここまで${count(players, '人')}が参加：`,
    playing: (players) => `${count(players, '人')}がプレイ中です。結果はまだありません。`,
    weekWon: (monday, champions) => crowned(`👑 ${shortDate(monday)}の週`, champions),
    monthWon: (first, champions) => crowned(`🏆 ${month(first)}`, champions),
    weekSoFar: ({ named, others, points }) => [
      { bold: '今週の首位：' },
      ' ',
      ...people(named, others),
      `（${count(points, '点')}）`,
    ],
    recap: (date, played, won, best) => [
      dayLabel(date),
      ` ${count(played, '人')}が参加、${won === 0 ? 'クリア者なし' : `${count(won, '人')}がクリア：`}`,
      ...joinParts(
        best.map(({ user, moves, assisted }) => [
          { user },
          `（${count(moves, '手')}${assisted ? '、💡 アシストあり' : ''}）`,
        ]),
        '、',
      ),
      won > best.length ? '…' : '。',
    ],
    recapUnknown: (date, played) => [dayLabel(date), ` ${count(played, '人')}が参加。`],
    milestone: {
      streak: (user, days) => ['🔥 ', { user }, ` さんが${count(days, '日')}連続を達成。`],
      wins: (user, wins) => [
        '🎉 ',
        { user },
        wins === 1
          ? ' さんが初めてアシストなしでクリア。'
          : ` さんがアシストなしクリア${count(wins, '回')}を達成。`,
      ],
    },
    highlight: {
      beatPar: (user, by) => [
        '⭐ ',
        { user },
        ` さんがパーより${count(by, '手')}少なくクリアしました。`,
      ],
      matchedPar: (user) => ['🎯 ', { user }, ' さんがパーちょうどでクリアしました。'],
      parStood: (par) => [
        `アシストなしでパーの${count(par, '手')}に届いた人はいませんでした。解答は「その他」にあります。`,
      ],
      closest: (user, cards) => [
        'いちばん進んだのは ',
        { user },
        ` さん（${cardsHome(cards)}）でした。解答は「その他」にあります。`,
      ],
    },
    more: '5手で遊び方を覚えたり、未プレイの日に通知を受け取ったりできます。',
    channelStreak: (days) => `チャンネルの連続記録：${count(days, '日')}。`,
  },
  leaderboard: {
    periods: PERIODS,
    openDeal: '開催中',
    lastDeal: '前回',
    dates: {
      day: shortDate,
      week: (from, to) => `${shortDate(from)}〜${shortDate(to)}`,
      month,
      all: () => 'このチャンネルのデイリー',
    },
    bestDays: (days) => `各自の成績のよい${days}日分を集計します。`,
    absence: {
      invited: ['あなたはまだ載っていません。', command('daily'), ' で参加できます。'],
      'attempt-used': ['今日はすでに挑戦済みです。次のデイリーから参加できます。'],
      excluded: ['管理者があなたをこのチャンネルのランキングから除外しています。'],
    },
    postedBy: (user) => ['投稿者：', { user }],
    assisted: 'アシストあり',
    home: cardsHome,
    unnamed: (row) => `プレイヤー${row}`,
    altRow: (place, name, score) => `${place}位：${name}、${score}`,
  },
  admin: {
    on: (when) => [{ bold: 'デイリーの投稿はオンです。' }, ` ${at(when)}に投稿します。`],
    nextPost: (time) => ['次の投稿：', { time }],
    offTheHour:
      '今回だけ、いつもと違う時刻です。今日の配札は公開済みで、締め切りは早められないためです。',
    skipsOne: '今日の配札は公開済みでその時刻まで続くため、それより前の投稿はありません。',
    clockBehind:
      'サーバーの時計がずれているようなので、投稿を止めています。運営者は yukon doctor で直せます。',
    notPosted: '今日のデイリーはまだ投稿できていません。引き続き試します。',
    rules: (name) => `ルール：${name}`,
    difficulty: {
      climbing: '月曜の初級から週末の上級へ',
      easy: '常に初級',
      medium: '常に中級',
      hard: '常に上級',
    },
    hintsOn: 'ヒントあり',
    hintsOff: 'ヒントなし',
    fromNextDeal: '今日の配札はそのままです。この設定は次回から適用されます。',
    neverPingsEveryone: [
      '⚠️ 全員へのメンションはしないため、誰にも通知されません。',
      command('admin daily'),
      ' で、参加できるロールを選んでください。',
    ],
    cannotPing: (role) => [
      '⚠️ ',
      { role },
      ' にメンションできません。サーバー設定 → ロールで誰でもメンションできるようにするか、私に @everyone へのメンション権限を付けてください。',
    ],
    pings: (role) => ['投稿のたびに ', { role }, ' にメンションします。'],
    excluded: (users, others) => ['ランキングから除外中：', ...people(users, others)],
    paused: (remedy) => [{ bold: 'デイリーの投稿は一時停止中です。' }, ` ${remedy}`],
    retry: (when) => [
      'そのあと ',
      command('admin daily'),
      ` をもう一度実行するか、そのままお待ちください。${at(when)}に再試行します。`,
    ],
    never: [
      'ここではデイリーを投稿していません。',
      command('admin daily'),
      ' に時刻とタイムゾーンを指定すると始まります。',
    ],
    off: (when) => [
      'ここではデイリーを投稿していません。',
      command('admin daily'),
      ` で、${at(when)}の投稿を再開できます。`,
    ],
    stopped: [
      'デイリーの投稿を止めました。今日の配札は締め切りまで続き、',
      command('daily'),
      ' も引き続き使えます。',
    ],
    needsTime: '時刻を指定してください。例：9:00、21:30',
    whichZone: (typed, zones) => `${quoted(typed)}は、${OR.format(zones)}のどれですか？`,
    damaged:
      'このチャンネルの投稿予定と配札を読み込めません。ボットの運営者なら復元できるかもしれません。初期化もできます。その場合、各自の記録と得点は残りますが、投稿予定、今日の配札、除外設定、継続中の連続記録は消えます。',
    afresh: [
      'このチャンネルを初期化しました。',
      command('admin daily'),
      ' に時刻とタイムゾーンを指定すると、投稿が始まります。',
    ],
  },
  moderation: {
    removed: (user, date) => [
      { user },
      ` さんの${shortDate(date)}の記録をランキングから外しました。`,
    ],
    restored: (user, date) => [
      { user },
      ` さんの${shortDate(date)}の記録をランキングに戻しました。`,
    ],
    noResults: (user) => [{ user }, ' さんの記録は、このチャンネルにはありません。'],
    noResultOn: (user, date) => [
      { user },
      ` さんの${shortDate(date)}の記録は、ここにはありません。`,
    ],
    nothingRemoved: (user) => [{ user }, ' さんの記録で、ここで外されたものはありません。'],
    badDay: (typed) =>
      `${quoted(typed)}を日付として読めませんでした。2027-01-04、today、yesterday、Fridayのように入力してください。`,
    excluded: (user) => [
      { user },
      ' さんをこのチャンネルのランキングから除外しました。プレイは引き続きできます。',
    ],
    included: (user) => [{ user }, ' さんを、すべての記録とともにランキングに戻しました。'],
    notExcluded: (user) => [{ user }, ' さんは、ここでは除外されていません。'],
  },
  buttons: {
    play: 'プレイ',
    playToday: '今日の分をプレイ',
    myGame: '自分のゲーム',
    solution: '解答',
    practise: '練習',
    ofDate: (date, label) => `${shortDate(date)}：${label}`,
    invite: 'Yukonを招待',
    startAfresh: '初期化する',
  },
  difficulty: LEVELS,
  players: (players) => count(players, '人'),
  points: (points) => count(points, '点'),
  moves: (moves) => count(moves, '手'),
  winsIn: (wins, days) =>
    wins === 0
      ? `参加${count(days, '日')}`
      : `参加${count(days, '日')}、クリア${count(wins, '回')}`,
  cardsHome,
  noMoves: '0手',
  assistedWins: (wins) => `アシストあり${count(wins, '勝')}`,
  stillPlaying: (cards) => `${cardsHome(cards)}、プレイ中`,
  you: (user) => [{ user }, '（あなた）'],
  alsoPlaced: (players, place) => `…ほか${count(players, '人')}が${place}位`,
  unread: (players) =>
    `${count(players, '人')}の記録を読み込めないため、抜けがあるかもしれません。`,
  share: {
    won: (user, date, { moves, par, assisted }) => [
      { user },
      ` さんが${shortDate(date)}のデイリーを${inMoves(moves, par, assisted)}でクリアしました。`,
    ],
    key: { under: 'パーより1手少ない', over: 'パーより1手多い', level: 'パーちょうど' },
    notWon: (user, date, home) => [
      { user },
      ` さんの${shortDate(date)}のデイリーは、${cardsHome(home)}でした。`,
    ],
  },
  solution: {
    title: 'デイリーの解答',
    heading: (moves) => [{ bold: '解答' }, `（${count(moves, '手')}）`],
    notNow: '解答を用意できませんでした。少し待ってからもう一度お試しください。',
  },
};
