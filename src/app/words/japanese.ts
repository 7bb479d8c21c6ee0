import { targetOf } from '../../engine/board.ts';
import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import type { Line, Part } from '../contract/view.ts';
import { dateWriter } from './dates.ts';
import { cardLabel, listParts, moveWriter, quote } from './notation.ts';
import { command, joinParts } from './parts.ts';
import { type ProblemSentences, sentenceFor } from './problem-sentences.ts';
import type { Champions, Ending, When } from './subjects.ts';
import type { Translation } from './translation.ts';

// A foundation is 組札, a deal is 配札, and a win at solitaire is クリア.

const AND = new Intl.ListFormat('ja', { type: 'conjunction' });
const OR = new Intl.ListFormat('ja', { type: 'disjunction' });
const shortDate = dateWriter('ja', { weekday: 'short', day: 'numeric', month: 'short' });
const month = dateWriter('ja', { month: 'long', year: 'numeric' });

const WEEKDAYS = ['月', '火', '水', '木', '金', '土', '日'];
const RANKS = 'エース 2 3 4 5 6 7 8 9 10 ジャック クイーン キング'.split(' ');
const SUITS = { C: 'クラブ', D: 'ダイヤ', H: 'ハート', S: 'スペード' };
const RULES = { yukon: 'ユーコン', russian: 'ロシアン', alaska: 'アラスカ' };
const LEVELS = { easy: '初級', medium: '中級', hard: '上級' };
const PERIODS = {
  today: '今日',
  yesterday: '昨日',
  week: '今週',
  'last-week': '先週',
  month: '今月',
  all: '通算',
};
const MARKS = {
  won: 'クリア',
  assisted: 'アシストあり',
  lost: '未クリア',
  playing: 'プレイ中',
  skipped: '不参加',
};
const FITTING_CARD = {
  yukon: '色違いで数字が1つ大きいカード',
  russian: '同じマークで数字が1つ大きいカード',
  alaska: '同じマークで数字が1つ違いのカード',
};
const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });
const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9:00、21:30' };

const moveLabel = moveWriter('組札', '空き列');
const count = (amount: number, counter: string): string => amount.toLocaleString('ja') + counter;
const quoted = (text: string): string => quote(text, '「', '」');
const cardsHome = (cards: number): string => `組札${cards}枚`;
const spoken = (card: Card): string => `${SUITS[suitOf(card)]}の${RANKS[rankOf(card) - 1] ?? ''}`;

function inMoves(moves: number, par: number | undefined, assisted: boolean): string {
  const notes = [
    ...(par === undefined ? [] : [`パー${par}`]),
    ...(assisted ? ['アシストあり'] : []),
  ];
  return count(moves, '手') + (notes.length > 0 ? `（${notes.join('、')}）` : '');
}

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `${cardsHome(score)}でギブアップ`;
  return `${inMoves(score, undefined, how === 'assisted')}でクリア`;
}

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

const PROBLEMS: ProblemSentences = {
  'too-long': ({ limit }) => `長すぎます。${count(limit, '文字')}までにしてください。`,
  'unknown-command': ({ typed }) => [
    `${quoted(typed)}がわかりません。できることは `,
    command('help'),
    ' で確認できます。',
  ],
  'unknown-admin-command': ({ commands }) => [
    '次のどれかを試してください：',
    ...listParts(
      OR,
      commands.map((each) => ({ command: each })),
    ),
  ],
  misspelt: ({ typed, guess }) => [
    `${quoted(typed)}がわかりません。もしかして `,
    { command: guess },
    ' ですか？',
  ],
  'is-a-button': () => ['それは盤面の下にあるボタンです。', command('board'), ' で表示できます。'],
  'missing-option': ({ option }) => {
    const example = EXAMPLES[option];
    return `${quoted(option)}を指定してください。${example ? `例：${example}` : ''}`;
  },
  'bad-choice': ({ typed, option, choices }) =>
    `${quoted(option)}に${quoted(typed)}は使えません。${OR.format(choices)}から選んでください。`,
  'unknown-option': ({ typed, choices }) =>
    `ここでは${quoted(typed)}は使えません。${OR.format(choices)}を試してください。`,
  'takes-no-options': ({ typed, command: name }) => [
    `ここでは${quoted(typed)}は使えません。`,
    command(name),
    ' だけで試してください。',
  ],
  'schedule-needs-admin': ({ typed }) => [
    `ここでは${quoted(typed)}は使えません。`,
    command('daily'),
    ' だけで試してください。投稿の設定は /yukon admin から始めます。',
  ],
  'bad-user': ({ typed }) =>
    `${quoted(typed)}が誰かわかりません。@を入力して、一覧から1人選んでください。`,
  'bad-role': ({ typed }) =>
    `${quoted(typed)}にはメンションできません。@を入力して、一覧からロールかユーザーグループを選んでください。`,
  'bad-deal': ({ typed, maxDigits }) =>
    `${quoted(typed)}は配札番号ではありません。1以上の整数（${maxDigits}桁まで）か、easy、medium、hard、anyのどれかを指定してください。`,
  'misspelt-deal': ({ typed, guess }) => [
    `${quoted(typed)}は配札番号ではありません。もしかして `,
    { command: guess },
    ' ですか？',
  ],
  'unsupported-deal': ({ typed }) =>
    `${quoted(typed)}は配れません。PySolFCの「ms」配札は、32,000番以降に対応していません。「ms」を外すと別の並びになります。`,

  'bad-time': ({ typed }) =>
    `${quoted(typed)}を時刻として読めませんでした。9:00や21:30のように入力してください。`,
  'bad-days': ({ typed }) =>
    `${quoted(typed)}を曜日として読めませんでした。「weekdays」「every day」「mon, wed, fri」のように英語で入力してください。`,
  'unknown-zone': ({ typed }) =>
    `${quoted(typed)}というタイムゾーンがわかりません。Tokyoなどの都市名か、UTC+9のように入力してください。`,
  'zone-or-rules': ({ typed }) =>
    `${quoted(typed)}はタイムゾーンですか、ルールですか？${quoted(`${typed} time`)}か${quoted(`${typed} rules`)}と入力してください。`,
  'misspelt-word': ({ typed, guess }) =>
    `${quoted(typed)}がわかりません。もしかして${guess}ですか？`,
  'given-twice': ({ first, second }) =>
    `${quoted(first)}と${quoted(second)}は同時に使えません。どちらかを選んでください。`,

  'unreadable-move': ({ typed }) => [
    `${quoted(typed)}を読み取れませんでした。`,
    EXAMPLE_MOVE,
    ' のように入力してください。',
  ],
  'no-move-named': () => [EXAMPLE_MOVE, ' のように、カードと移動先を指定してください。'],
  'card-first': () => '「7h 8s」のように、カード、移動先の順で指定してください。',
  'no-move-fits': () =>
    '当てはまる手がありません。「7h 8s」のように、マークも付けて指定してください。',
  'several-moves-fit': ({ board, moves }) =>
    `どの手ですか？${OR.format(moves.map((move) => moveLabel(board, move)))}`,
  'all-home': () => 'そのカードはもう組札にあります。',
  'no-such-column': ({ columns }) => `列の番号は1から${columns}までです。`,
  'no-empty-column': () => '空き列がありません。',
  'no-empty-column-or-king': () => '空き列がありません。また、空き列に置けるのはKだけです。',
  'in-line': ({ ordinal, problem }) => [
    `何も動かしていません。${ordinal}手目：`,
    ...sentenceFor(PROBLEMS, problem),
  ],

  'already-home': ({ card }) => `${cardLabel(card)}はもう組札にあります。組札からは戻せません。`,
  'not-face-up': ({ card }) => `${cardLabel(card)}はまだ裏向きです。`,
  covered: ({ card }) =>
    `${cardLabel(card)}にはカードが重なっています。組札に送れるのは列の一番手前のカードだけです。`,
  'out-of-turn': ({ card, next }) =>
    `${cardLabel(card)}はまだ組札に送れません。組札はAから順に積むので、次は${cardLabel(next)}です。`,
  'same-column': ({ card }) => `${cardLabel(card)}を同じ列の中で動かすことはできません。`,
  'king-only': ({ card }) => `空き列に置けるのはKだけです。${cardLabel(card)}は置けません。`,
  'no-fit': ({ card, target, rules }) =>
    `${cardLabel(card)}は${cardLabel(target)}に重ねられません。${FITTING_CARD[rules]}が必要です。`,
  'target-covered': ({ target }) =>
    `${cardLabel(target)}にはカードが重なっています。重ねられるのは列の一番手前のカードだけです。`,
  'target-face-down': () => 'その列の次のカードはまだ裏向きです。',
  'no-move': ({ card, needs, hosts }) => {
    const wording = {
      host: `ほかの列の一番手前に${hosts.map(cardLabel).join('か')}を出す`,
      column: '空き列を作る',
      uncovering: '上のカードをどけて組札に送る',
    };
    return `${cardLabel(card)}は今は動かせません。${needs.map((need) => wording[need]).join('か、')}必要があります。`;
  },
  'heads-column': ({ card }) => `${cardLabel(card)}は動かせません。すでに列の一番奥にあります。`,
};

export const japanese: Translation = {
  tag: 'ja',
  name: '日本語',

  assistance: {
    hint: 'ヒント：',
    runnerUp: '次善の手との違い：',
    betterChance: (chance, other, otherChance) =>
      `クリア確率はこの手なら${chance}%、${other} なら${otherChance}%です。`,
    sameChance: (chance, other) => `クリア確率は${chance}%で、${other} もほぼ同じです。`,
    peeked: '確実にクリアできるよう、今回は裏向きのカードをのぞきました。',
    merits: {
      'safe-home': (move) => [move, ' は安全です。このカードはもう場に必要ありません。'],
      finishes: (move) => [move, ' で、すべてのカードを組札に送れます。'],
      'turns-card': (move, column) => [move, ` で、${column}列目のカードがめくれます。`],
      'makes-room': (move, column, king) => [
        move,
        ` で${column}列目が空き、${king === undefined ? 'K' : cardLabel(king)}を置けます。`,
      ],
      empties: (move, column) => [move, ` で${column}列目が空きます。`],
      'frees-for-home': (move, card) => [
        move,
        ` で、${cardLabel(card)}を組札に送れるようになります。`,
      ],
      'frees-host': (move, card, guest) => [
        move,
        ` で${cardLabel(card)}の上が空き、${cardLabel(guest)}を重ねられます。`,
      ],
      prepares: (move, card) => [move, ` で、${cardLabel(card)}を動かす準備ができます。`],
      uncovers: (move, card) => [move, ` で、${cardLabel(card)}の上が空きます。`],
    },
    flaws: {
      'still-needed': (move, guest) =>
        `${move} だと、${guest === undefined ? '裏向きのカード' : cardLabel(guest)}の置き場所が減ります。`,
      blocks: (move, card) => `${move} だと、${cardLabel(card)}が動けないままです。`,
      strands: (move, card) => `${move} のあと、${cardLabel(card)}は二度と動かせなくなりました。`,
      buries: (move, card) => `${move} だと、次に組札へ送る${cardLabel(card)}が埋もれます。`,
      'fills-column': (move) => `${move} だと、ほかのKに必要な空き列がふさがります。`,
    },
    noHint: {
      lost: 'ここからはクリアできません。',
      unknown: 'クリアできるかどうか、時間内に読み切れませんでした。',
    },
    rewindOffer: '「巻き戻す」で、クリアできるとわかっている最後の局面に戻れます。',
    rewound: (moves) =>
      `${moves > 0 ? `${count(moves, '手')}戻しました。` : ''}ここからならクリアできます。`,
    wentBack: (moves) => `${count(moves, '手')}戻しました。別の手を試してみましょう！`,
  },

  board: {
    rules: RULES,
    someone: '匿名',
    deal: (rules, number) =>
      rules === 'yukon' ? `配札 ${number}` : `${RULES[rules]} 配札 ${number}`,
    shortDeal: (rules, number) => `${rules === 'yukon' ? '配札' : RULES[rules]} ${number}`,
    winnable: (difficulty) => `クリア可能、${LEVELS[difficulty]}`,
    par: (par) => `パー${par}`,
    moves: (moves) => count(moves, '手'),
    assisted: 'アシストあり',
    lastMove: (move) => `直前の手：${move}`,
    turned: (cards) => `${cards}をめくりました`,
    wentHome: (cards) => `${cards}が組札へ`,
    manyWentHome: (cards) => `${cards}枚が組札へ`,
    cousinRule: {
      russian: `このルールでは、${FITTING_CARD.russian}に重ねます。`,
      alaska: `このルールでは、${FITTING_CARD.alaska}に重ねます。`,
    },
    deadEnd: {
      'no-moves': '手詰まりです。',
      circles: '残っているのは堂々巡りの手だけです。',
      'no-progress': 'カードをめくる手も、組札に送る手も残っていません。',
    },
    wayOut: '手を戻すか、下のボタンから選んでください。',
    noWayOut: 'この配札はクリアできません。',
    youWon: (moves, par, assisted) => [
      { bold: 'クリア！' },
      ` 記録は${inMoves(moves, par, assisted)}です。`,
    ],
    wonBanner: 'クリア！',
    outOfDate: '盤面が古かったため、何も動かしていません。こちらが最新です。',
    cameBack: 'おかえりなさい。続きをどうぞ。',
    spokenButton: (move, column, turnsCard) =>
      `${column}列目、${move}${turnsCard ? '、カードがめくれます' : ''}`,
    text: {
      home: '組札：',
      allHome: '52枚すべて',
      noneHome: 'まだなし',
      hidden: (cards) => `（裏${cards}枚）`,
      empty: '空き列',
    },
    alt: {
      home: (tops) => `組札：${tops.join('、') || 'なし'}。各列は奥から手前の順です。`,
      column: (number, hidden, cards) => {
        const all = [...(hidden > 0 ? [`裏向き${hidden}枚`] : []), ...cards];
        return `${number}列目：${all.join('、') || '空き列'}。`;
      },
    },
  },

  buttons: {
    undo: '戻す',
    redo: '進める',
    hint: 'ヒント',
    more: 'その他',
    back: '前の画面',
    cancel: 'キャンセル',
    finish: '仕上げる',
    restart: '最初から',
    giveUp: 'ギブアップ',
    playOn: '続ける',
    rewind: '巻き戻す',
    review: '振り返り',
    playFromHere: 'ここから再開',
    newGame: '新しいゲーム',
    newDeal: '配り直す',
    dealAnyway: 'かまわず配る',
    playThisDeal: 'この配札で遊ぶ',
    previousGame: '前のゲーム',
    myGames: 'ゲーム一覧',
    settings: '設定',
    help: 'ヘルプ',
    challenge: '挑戦状',
    takeChallenge: '挑戦する',
    replay: 'リプレイ',
    postToChannel: 'チャンネルに投稿',
    share: 'シェア',
    leaderboard: 'ランキング',
    todaysDaily: '今日のデイリー',
    casualGame: 'フリープレイ',
    newCasualGame: '新しいフリープレイ',
    endTable: '終了',
    newTable: '新しいテーブル',
    joinTable: 'テーブルに参加',
    myOwnGame: '自分のゲーム',
    whoElse: 'ほかの参加者',
  },

  cards: {
    label: cardLabel,
    spoken,
    move: moveLabel,
    spokenMove: (board, move) => {
      const target = targetOf(board, move);
      const place = move.to === 'home' ? '組札' : '空き列';
      return `${spoken(move.card)}を${target === undefined ? place : spoken(target)}へ`;
    },
  },

  casual: {
    gaveUp: (home) =>
      `${cardsHome(home)}でギブアップしました。「振り返り」で勝負の分かれ目がわかります。`,
    moved: (user) => [{ user }, ' さんのゲームは別のメッセージに移りました。'],
    leftAside: (user) => [{ user }, ' さんはこのゲームを中断しました。'],
    unproved: '時間内に確認できなかったため、この配札はクリアできないかもしれません。',
    alreadyDealt: '盤面が古くなっていました。こちらが今のゲームです。',
    pressAgain:
      'あなたの盤面は非公開なので、続きはここで遊べます。同じボタンをもう一度押してください。',
    setAside: '途中のゲームは中断してあります。「前のゲーム」で再開できます。',
    wouldDrop: (kept, deal, moves) => [
      `保存できるのは直近${kept}ゲームまでです。一番古い `,
      { bold: deal },
      ` は${count(moves, '手')}で中断したままですが、新しく始めると消えます。続けますか？`,
    ],
    nothingChanged: '何も変更していません。',
    noLongerKept: [
      'そのゲームはもう保存されていません。',
      command('new'),
      ' で新しく始められます。',
    ],
    notYours: 'これはほかの人の盤面です。自分のゲームを始めてみませんか？',
    tryItYourself: (user, number) => [
      'これは ',
      { user },
      ` さんのゲームです。配札 ${number} を自分でも遊んでみますか？`,
    ],
    list: {
      heading: 'あなたのゲーム',
      untouched: '手つかず',
      playing: (moves) => `プレイ中、${count(moves, '手')}`,
      ended,
    },
    challenge: {
      invitation: (deal, user, ending) => [
        { bold: `${deal}：` },
        ' ',
        { user },
        ` さんは${ended(ending)}。この記録を超えられますか？`,
      ],
      result: (rival, ending) => [
        { bold: '挑戦：' },
        ' 相手の ',
        rival,
        ` さんは${ended(ending)}。`,
      ],
      target: ({ how, score }) => [
        { bold: '挑戦：' },
        how === 'gave-up'
          ? ` ${cardsHome(score)}の記録を超えましょう。`
          : ` ${inMoves(score, undefined, how === 'assisted')}のクリア記録を破りましょう。`,
      ],
      verdict: {
        better: 'あなたの勝ちです！',
        worse: '相手の記録には届きませんでした。',
        tie: '引き分けです。',
      },
      yourOwn: 'これはあなたの挑戦状です。挑戦者を待ちましょう！',
      alreadyTaken: 'すでに挑戦しています。こちらがそのゲームです。',
      askToPost: 'あなたの盤面は非公開です。このゲームの挑戦状を、全員に見えるように投稿しますか？',
    },
  },

  commands: {
    yukon: 'ソリティア「ユーコン」で遊ぶ',
    admin: 'このチャンネルのデイリーを管理する',
    descriptions: {
      new: '新しいゲームを始める',
      move: '手を入力する（続けて複数も可）',
      board: '自分の盤面をここに再表示する',
      open: 'ブラウザでカードをドラッグして遊ぶ',
      games: '直近10ゲームから選んで再開する',
      daily: 'このチャンネルの今日のデイリーで遊ぶ',
      remind: 'デイリーが未プレイのときに通知を受け取る',
      leaderboard: 'このチャンネルのランキングを見る',
      stats: 'クリア数や連続記録を見る',
      table: 'チャンネルのみんなで1つの盤面を解く',
      settings: 'ゲームの見た目や動作を設定する',
      learn: '5手で遊び方を覚える',
      help: 'ルールとコツを読む',
      forget: '自分のデータをすべて削除する',
      'admin daily': 'このチャンネルに毎日デイリーを投稿する',
      'admin status': '次のデイリーの投稿予定を見る',
      'admin stop': 'デイリーの投稿を止める',
      'admin remove': '記録を1件ランキングから外す、または戻す',
      'admin exclude': 'プレイヤーをランキングから除外する、または戻す',
      'admin settings': 'このサーバーの初期設定を選ぶ',
    },
    options: {
      deal: '配札番号（同じ並びで遊べます）',
      difficulty: 'クリア可能な配札の難易度。「ランダム」はクリアの保証なし',
      'daily difficulty': '配札の難易度。「だんだん難しく」は毎週初級から上級へ',
      rules: 'ユーコン、またはその派生ルール',
      moves: '例：7h 8s、ハートの7をスペードの8へ',
      boards: 'フリープレイの盤面の公開範囲（本人の設定が優先）',
      period: '集計期間',
      time: '例：9:00、21:30',
      zone: '例：Tokyo、UTC+9',
      days: '英語で指定。例：weekdays、every day、mon wed fri',
      hints: 'ランキング対象のプレイでヒントを使えるか',
      role: '投稿のたびにメンションする相手',
      player: '対象のプレイヤー',
      day: '例：2027-01-04、yesterday、Friday。省略すると最新の記録',
      action: '元に戻すには「取り消す」を選択',
    },
    choices: {
      ...LEVELS,
      any: 'ランダム',
      climbing: 'だんだん難しく',
      ...RULES,
      ...PERIODS,
      on: 'あり',
      off: 'なし',
      public: '公開',
      private: '非公開',
      remove: '外す',
      exclude: '除外する',
      undo: '取り消す',
    },
  },

  daily: {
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
  },

  discord: { onItsWay: '準備しています…', boardUpdated: '上の盤面を更新しました。' },

  forget: {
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
  },

  general: {
    tooFast: '速すぎて追いつけません。数秒待ってから続けてください。',
    busy: 'ただいま混み合っていて、処理できませんでした。少し待ってからもう一度お試しください。',
    unknownButton: ['そのボタンは使えません。', command('board'), ' でゲームを表示できます。'],
    adminsOnly: [
      'これができるのはチャンネルの管理者だけです。',
      command('daily'),
      ' は誰でも遊べます。',
    ],
    posted: 'チャンネルに投稿しました。',
    alreadyPosted: 'すでにチャンネルへ送っています。',
    cannotPost: 'そのチャンネルには投稿できません。ボットを招待してから、もう一度お試しください。',
    unreadable:
      '保存データの一部を読み込めません。データはそのままにしてあります。このボットの運営者に知らせてください。',
    storeFailed: [
      'すみません、保存先に接続できません。ゲームは無事です。少し待ってからやり直すか、',
      command('board'),
      ' で今の盤面を確認してください。',
    ],
    failed: [
      'すみません、問題が起きました。ゲームは無事です。少し待ってからやり直すか、',
      command('board'),
      ' で今の盤面を確認してください。',
    ],
  },

  help: {
    lesson: [
      [{ bold: 'ユーコン' }, '：マークごとにAからKまで組札に積めばクリア。'],
      [
        '• 表向きのカードはどれでも、上のカードごと動かせます。行き先は、列の一番手前にある、色違いで1つ大きいカード。',
      ],
      ['• 空き列に置けるのはKだけ。組札からは戻せません。'],
      [{ bold: 'コツ' }, '：まず裏向きのカードをめくること。列を空ける前にKを用意。'],
      [
        { bold: '目印' },
        '：緑のカードは動かせます。⭐はカードがめくれる手。ヒントを使うと「アシストあり」に。',
      ],
      [{ bold: '派生ルール' }, '：ロシアンは同じマークで降順、アラスカは昇順も可。'],
      ['パーは、コーチが裏を見ずに解いた手数です。'],
      [{ bold: '操作' }, '：手のボタンを押すか、', EXAMPLE_MOVE, ' と入力。'],
      [
        command('new', { difficulty: 'easy' }),
        ' や ',
        command('new', { rules: 'alaska' }),
        ' もどうぞ。',
      ],
    ],
    showMore: 'さらに詳しく',
    more: [
      [{ bold: '画像の見方' }],
      ['• 緑と▸：動かせるカード'],
      ['• 金の枠：直前の手'],
      ['• 星：今めくれたカード'],
      ['• 青と矢印：ヒント'],
      ['• ピンク（振り返り）：あなたの手'],
      [{ bold: 'ボタンの見方' }],
      [
        '3️⃣ 7♥ → 8♠ ⭐ は、3列目の7♥を8♠に重ね、カードが1枚めくれる手です。ヒントの手は緑になります。',
      ],
      [{ bold: '派生ルール' }],
      ['• ロシアン：同じマークで1つ大きいカードに重ねます。'],
      ['• アラスカ：1つ小さいカードにも重ねられます。'],
      [{ bold: 'そのほかのコツ' }],
      ['• 列の奥までよく見る。'],
      ['• 組札へ急いで送らない。'],
      ['• Aを埋もれさせない。'],
    ],
  },

  home: {
    dailies: '今日のデイリー',
    noDailies: 'デイリーの配札はチャンネルごとに違います。下からチャンネルを選んで参加しましょう。',
    ownDaily: '自分だけ',
    today: { unplayed: '未プレイ', playing: 'プレイ中', won: 'クリア', 'gave-up': 'ギブアップ' },
    streak: (days) => `連続${count(days, '日')}`,
    openDaily: (number) => `デイリー${number}を開く`,
    pickDaily: 'チャンネルのデイリーで遊ぶ',
  },

  language: {
    title: '言語',
    automatic: '自動',
    chooseOwn: 'どの言語で表示しますか？',
    chooseForSpace: 'デイリーの投稿と協力テーブルは、どの言語にしますか？',
    ofSpace: (name) => ['デイリーの投稿とテーブルの言語：', { bold: name }],
  },

  league: {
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
      channelStreak: (days) => `チャンネルの連続記録：${count(days, '日')}。`,
    },
    leaderboard: {
      periods: PERIODS,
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
  },

  lesson: {
    start: '遊び方',
    heading: (step, steps, title) => `ステップ${step}/${steps}：${title}`,
    steps: {
      fit: {
        title: 'カードを動かす',
        rule: '上にある4つの山（組札）にすべてのカードを送ればクリアです。カードを掘り出すには、ほかの列の一番手前のカードに重ねます。重ねる先は、色違いで数字が1つ大きいカードです。',
        ask: 'J♥はどこに動かせるでしょう？その手を押してください。',
      },
      turn: {
        title: 'カードをめくる',
        rule: '裏向きのカードは、上に何もなくなるとめくれます。そうなる手には⭐が付きます。',
        ask: '2列目の裏向きのカードをめくりましょう。',
      },
      load: {
        title: '埋もれたカードを動かす',
        rule: '表向きなら、どんなに奥のカードでも動かせます。上に重なったカードは、並び順に関係なく一緒に動きます。',
        ask: '1列目のQ♦を、上のカードごと動かしましょう。',
      },
      king: {
        title: 'キング',
        rule: '空き列に置けるのはKだけです。',
        ask: '4列目を埋めましょう。',
      },
      home: {
        title: '組札に送る',
        rule: '組札には、マークごとにAからKまで順に積みます。今はどのマークも8まで積んであります。',
        ask: '次のカードを組札に送りましょう。',
      },
    },
    notThisStep: (move) => `${move} もルール上は動かせますが、このステップの答えではありません。`,
    tryThis: (move) => [{ bold: move }, ' を試してみましょう。'],
    won: [{ bold: 'クリア！' }, ' 残りのカードは自動で組札に送られました。'],
    realGames: '本番では、ボタンにある手はどれでも選べます。まずは裏向きのカードをめくりましょう。',
    dailyIsIn: (channel) => ['今日のデイリーは ', { channel }, ' に戻ると遊べます。'],
  },

  objections: {
    'no-casual-game': [
      'ここにはまだあなたのゲームがありません。',
      command('new'),
      ' で始められます。',
    ],
    'no-daily-game': [
      'その日のあなたのゲームはありません。今日の分は ',
      command('daily'),
      ' で遊べます。',
    ],
    'no-table': ['今ここにテーブルはありません。', command('table'), ' で開けます。'],
    'damaged-casual-game': [
      'すみません、そのゲームは壊れていて開けません。',
      command('new'),
      ' で新しく始められます。',
    ],
    'damaged-daily-game': [
      'すみません、そのゲームは壊れていて開けません。',
      command('daily'),
      ' で今日のカードを並べ直せます。',
    ],
    'damaged-table': [
      'すみません、このテーブルは壊れていて開けません。',
      command('table'),
      ' で新しく開けます。',
    ],
    'game-over': ['そのゲームは終了しています。', command('new'), ' で新しく始められます。'],
    'nothing-to-undo': ['戻せる手がありません。'],
    'nothing-to-redo': ['進められる手がありません。'],
    'cannot-finish': ['組札に送るだけでは、まだクリアできません。'],
    'already-won': ['このゲームはクリア済みなので、ギブアップは不要です。'],
    'not-your-undo': ['直前の手はほかの人の手なので、戻せません。'],
    'not-your-redo': [
      'ほかの人の手は「進める」で再現できませんが、同じ手を自分で選ぶことはできます。',
    ],
    'too-long': (most) => [
      `1ゲームは${count(most, '手')}までです。「戻す」か「最初から」で続けてください。`,
    ],
    'needs-authority': (hours) => [
      `これができるのは、テーブルを開いた人とモデレーターだけです。${hours}時間動きがなければ、誰でもできます。`,
    ],
    'review-waits': (time) => [
      '振り返りは、挑戦を終えるか締め切りを過ぎると見られます。締め切り：',
      { time },
    ],
    'hints-off': (time) => [
      'このチャンネルのデイリーでは、締め切りまでヒントを使えません。締め切り：',
      { time },
    ],
    'attempt-over': (time) => ['今日の挑戦は終了しました。次のデイリー：', { time }],
  },

  questions: {
    'first-hint': {
      ask: 'ヒントを使うと「アシストあり」になり、アシストなしでクリアした全員より下の順位になります。続けますか？',
      yes: 'ヒントを見る',
    },
    'give-up-daily': {
      ask: 'ギブアップすると今日の挑戦は終わり、連続記録では休んだ日として扱われます。続けますか？',
      yes: 'ギブアップする',
    },
    'restart-table': { ask: '全員のテーブルを最初からやり直しますか？', yes: 'やり直す' },
    'end-table': { ask: '全員のテーブルを終了しますか？', yes: '終了する' },
  },

  reading: {
    vocabulary: {
      ranks: {
        1: ['エース', '1'],
        11: ['ジャック', '11'],
        12: ['クイーン', 'クィーン', '12'],
        13: ['キング', '13'],
      },
      suits: {
        C: ['クラブ', 'クローバー'],
        D: ['ダイヤ', 'ダイア', 'ダイヤモンド'],
        H: ['ハート'],
        S: ['スペード'],
      },
      of: ['の'],
      home: ['組札', '組み札', '台札', 'ホーム'],
      empty: ['空き列', '空列', '空き'],
      next: ['そして', 'それから', '次に'],
      // These particles follow their noun, so none can stand for "onto".
      filler: ['を', 'へ', 'に', 'の上', '列', '列目', '移動'],
    },
    problem: (problem) => sentenceFor(PROBLEMS, problem),
  },

  remedies: {
    'add-to-channel': 'このチャンネルが見えません。ボットを追加してください。',
    'allow-direct-messages': 'プライバシー設定で、このボットからのDMを許可してください。',
    reinstall:
      '求められる権限をすべて許可して、このワークスペースにYukonを再インストールしてください。',
    'grant-permissions':
      '「チャンネルの編集」→「権限」で、「チャンネルを見る」「メッセージを送信」「ファイルを添付」を許可してください。スレッドでは「スレッドでメッセージを送信」も必要です。',
    'reopen-thread': 'このスレッドを再開してロックを解除するか、通常のチャンネルを使ってください。',
    'add-to-thread':
      'このスレッドは非公開です。スレッド内でボットにメンションして追加してください。',
    'invite-to-server':
      'このサーバーにはコマンドだけがあり、ボットがいません。下のリンクから招待してください。',
    'invite-to-channel': '/invite @Yukon で、このチャンネルに追加してください。',
    'invite-to-hidden-channel':
      '/invite @Yukon で、このチャンネルに追加してください。ほかの人同士のDMには投稿できません。',
    'allow-posting': 'チャンネル設定の「投稿権限」で、Yukonの投稿を許可してください。',
    'turn-on-messages-tab':
      'Yukonのアプリ設定の「App Home」で、メッセージタブをオンにしてください。',
    'raise-message-limit':
      'このワークスペースはSlackのメッセージ数の上限に達しています。オーナーに引き上げを依頼してください。',
  },

  reminders: {
    start: '通知を受け取る',
    stop: '通知を止める',
    play: 'プレイ',
    goToChannel: 'チャンネルでプレイ',
    on: [
      { bold: '通知をオンにしました。' },
      ' このチャンネルのデイリーが未プレイなら、締め切り前にDMでお知らせします。',
    ],
    alreadyOn: [{ bold: '通知はすでにオンです。' }, ' 未プレイなら、締め切り前に届きます。'],
    off: (channel) => [
      { channel },
      ' の通知をオフにしました。再開するには、そのチャンネルで ',
      command('remind'),
      ' を使ってください。',
    ],
    due: (channel, time) => [{ channel }, ' のデイリーがまだ残っています。締め切り：', { time }],
    last: '今回もプレイしなかった場合は、通知を止めます。',
  },

  replay: {
    banner: 'クリア！',
    ofPlayer: (deal, user, ending) => [
      { bold: `${deal} のリプレイ：` },
      ' ',
      { user },
      ` さんが${ended(ending)}。`,
    ],
    ofTable: (deal, ending) => [
      { bold: `${deal} のリプレイ：` },
      ` みんなで協力して${ended(ending)}。`,
    ],
    alt: (title, moves) =>
      `${title} を、配ってから${count(moves, '手')}でクリアするまでのアニメーション。`,
    notMade: 'アニメーションを作れませんでした。1分ほど待ってからもう一度お試しください。',
  },

  review: {
    heading: '振り返り',
    moveOf: (number, total) => `${number}手目 / 全${total}手`,
    busy: 'このゲームを解析できませんでした。少し待ってからもう一度お試しください。',
    accuracy: (percent) => `正確度：${percent}%。`,
    noAccuracy: '評価できる選択がありませんでした。',
    noMistakes: '悪手はありませんでした。',
    noClearMistake: 'はっきり悪手といえる手はありませんでした。',
    hindsight: {
      secret: 'クリアできたかどうかは、締め切り後にわかります。',
      'lost-from-start': 'この配札は最初からクリア不可能でした。あなたの手のせいではありません。',
      'still-winnable': 'このゲームはまだクリア可能でした。',
      undecided: 'どこまでクリア可能だったか、時間内に読み切れませんでした。',
      'lost-at': (number) => `${number}手目の直前まではクリア可能でした。`,
      'lost-by': (number) =>
        `${number}手目にはクリア不可能になっていましたが、いつからかはわかりませんでした。`,
    },
    mistake: (number, played, before, after) => [
      { bold: `${number}手目の ${played} は悪手でした。` },
      ` クリア確率が${before}%から${after}%に下がりました。`,
    ],
    better: 'よりよい手：',
    unluckyCard: (number, played, card, before, after) => [
      { bold: `${number}手目の ${played} は不運でした。` },
      ` 手は悪くないのですが、めくれたのが${cardLabel(card)}で、クリア確率が${before}%から${after}%になりました。`,
    ],
    punished: (number, played) => [
      { bold: `${number}手目の ${played} は不運でした。` },
      ' 手は悪くないのですが、この並びでは裏目に出ました。',
    ],
    wouldHaveWon: 'クリアできた手：',
    lastChance: (number, played, better) => [
      { bold: `${number}手目の ${played} の前なら、クリア可能でした。` },
      ` この並びでは ${better} がクリアにつながります。`,
    ],
    stoppedEarly: (better) => [
      { bold: 'ここでゲームをやめました。' },
      ` この並びでは ${better} がクリアにつながります。`,
    ],
    countsAsHelp: '再開すると「アシストあり」になります。',
    alreadyLost: 'この並びでは、その時点ですでにクリア不可能でした。',
    labels: {
      mistake: (number) => `${number}手目：悪手`,
      badLuck: (number) => `${number}手目：不運`,
      lastChance: (number) => `${number}手目：クリア可能`,
      end: 'やめた局面',
    },
    chart: 'クリア確率',
    legend: { mistake: '悪手', 'bad-luck': '不運', played: 'あなたの手', better: 'よりよい手' },
    winningMove: 'クリアできる手',
    chartInWords: (start, later) =>
      `クリア確率：${[`開始時${start}%`, ...later.map(({ move, percent }) => `${move}手目の後${percent}%`)].join('、')}。`,
  },

  settings: {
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
  },

  setup: {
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
  },

  slack: {
    unknownName: 'プレイヤー',
    sentToDm: 'DMに送りました。',
    openDm: 'DMを開く',
    pictureIsCurrent: 'この画像は最新です。',
    pictureIsOld: '⏳ 古い画像です。上の文が最新です。',
    oldPictureAlt: '以前の局面',
    install: {
      ready: 'Yukonの準備ができました',
      firstStep: ['Slackに戻って ', command('new'), ' と入力してください。'],
      failed: 'Yukonを追加できませんでした',
      whyFailed: 'キャンセル、時間切れ、またはエラーで完了しませんでした。',
      tryAgain: 'もう一度試す',
    },
  },

  spaceSettings: {
    boards: {
      public: ['フリープレイの盤面の初期設定は、全チャンネルで ', { bold: '公開' }, ' です。'],
      private: ['フリープレイの盤面の初期設定は、全チャンネルで ', { bold: '非公開' }, ' です。'],
    },
    ownChoiceWins: [
      '変更は各自の次のゲームから適用されます。本人が ',
      command('settings'),
      ' で選んだ設定が優先です。',
    ],
    makeBoards: { public: '初期設定を公開にする', private: '初期設定を非公開にする' },
    adminsOnly: [
      'これができるのは、サーバーやワークスペース全体の管理者だけです。自分の設定は ',
      command('settings'),
      ' で変更できます。',
    ],
    unknown: ['その設定はありません。', command('admin settings'), ' を試してください。'],
  },

  stats: {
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
      inWords: (rows) =>
        `難易度別クリア数（アシストなし / 合計）：${rows.map(({ label, unassisted, all }) => `${label} ${unassisted} / ${all}`).join(' · ')}`,
    },
    accuracy: {
      title: '正確度',
      value: (percent) => `${percent}%`,
      average: (percent, games) => `正確度：直近${games}ゲームで${percent}%`,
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
  },

  table: {
    title: '協力テーブル',
    wonBanner: 'みんなでクリア！',
    setUp: (starter) => [starter, ' さんがテーブルを開きました。誰でも動かせます！'],
    lastMover: (mover) => ['直前の手は ', mover, ' さんでした。次は誰でもどうぞ。'],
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
  },

  web: {
    openBoard: '盤面を開く',
    playInBrowser: 'ブラウザで遊ぶ',
    linkReady: (minutes) => [
      `このゲームの続きを、ブラウザでカードをドラッグして遊べます。リンクは${minutes}分間有効です。開いた人があなたとしてプレイできるので、人には教えないでください。`,
    ],
    needsAddress: [
      'ブラウザ版はここでは使えません。ボットの運営者が、',
      { code: 'PUBLIC_URL' },
      ' にこのボットのhttpsアドレスを設定する必要があります。',
    ],
    connecting: 'カードを読み込んでいます…',
    expired:
      'このリンクは期限切れです。チャットで「盤面を開く」を押すか、/yukon open と入力すると、新しいリンクが届きます。',
    noLink:
      'ここで遊ぶには、チャットの自分のゲームで「盤面を開く」を押すか、/yukon open と入力してください。',
    goodbye: {
      restarting: 'ボットを再起動しています。ゲームは無事で、まもなく再開できます。',
      unavailable: '今はゲームに接続できません。ゲームは無事です。引き続き試します。',
      full: '開いている盤面が多すぎます。引き続き試しますが、チャットでも続きを遊べます。',
      tooFast: '速すぎて追いつけません。少しお待ちください…',
      tooSlow: '接続がとても遅くなっています。再接続中…',
      tooLarge: 'このページから送られたデータが大きすぎます。再読み込みしてください。',
      unreadable: 'このページから送られたデータを読めません。再読み込みしてください。',
      tooManyTabs: 'ほかのタブで新しい盤面が開かれています。ここで遊ぶには再読み込みしてください。',
    },
    page: {
      offline: 'オフラインです。ゲームは無事で、自動的に再接続します。',
      waitForConnection: '直前の手は接続待ちです。つながったら続けてください。',
      noMove: 'そのカードは今は動かせません。',
      chooseTarget: '移動先が複数あります。1つ選んでください。',
      more: 'その他',
      close: '閉じる',
      cancel: 'キャンセル',
      howToPlay: '遊び方',
      foundations: { C: 'クラブの組札', D: 'ダイヤの組札', H: 'ハートの組札', S: 'スペードの組札' },
      help: [
        '52枚すべてを、マークごとにAからKまで組札に積めばクリアです。表向きのカードはどれでも、上のカードごと動かせます。空き列に置けるのはKだけです。',
        'カードをドラッグするか、タップして動かします。',
      ],
      keys: [
        ['1 – 7', 'その列の動かせるカードを選ぶ'],
        ['N', '次の動かせるカードを選ぶ'],
        ['← ↑ ↓ →', 'カードを順に見る'],
        ['Enter', 'カードを動かす。移動先が複数あるときは列の番号、組札なら0を押す'],
        ['Esc', 'カードを元の場所に置く'],
        ['H', 'ヒント'],
        ['U, R', '戻す、進める'],
      ],
    },
    firstMove: 'カードをドラッグするか、タップして動かします。',
    notOffered: '今はその操作はできません。',
    outOfDate: 'ゲームはすでに先に進んでいました。こちらが最新です。',
    share: 'チャンネルでシェア',
    gameOver: 'ゲーム終了',
    rule: {
      yukon: `列の一番手前にある、${FITTING_CARD.yukon}に重ねられます。`,
      russian: `列の一番手前にある、${FITTING_CARD.russian}に重ねられます。`,
      alaska: `列の一番手前にある、${FITTING_CARD.alaska}に重ねられます。`,
    },
    movedBy: (name, move) => `${name}さんの手：${move}。`,
    column: (number, faceDown, faceUp) =>
      faceDown + faceUp === 0
        ? `${number}列目、空き列`
        : `${number}列目、裏向き${faceDown}枚、表向き${faceUp}枚`,
    played: (move) => `${move}。`,
    turnedUp: (turned) => `${AND.format(turned.map(spoken))}がめくれました。`,
    wentHome: (gone) =>
      `${gone.length > 4 ? `${gone.length}枚` : AND.format(gone.map(spoken))}を組札に送りました。`,
    undone: '1手戻しました。',
    atStart: '配ったときの状態です。',
  },

  welcome: {
    hello: [
      { bold: 'こんにちは、Yukonです。' },
      ' 表向きのカードならどれでも動かせるソリティアです。ここですぐに遊べます。遊び方は5手で覚えられます。',
    ],
    inviteAdmins: '管理者が設定すると、みんなで競える配札を1日1回投稿します。',
    play: 'プレイ',
    setUp: 'デイリーを設定',
  },
};
