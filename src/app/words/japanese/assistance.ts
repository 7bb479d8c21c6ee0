import { cardLabel } from '../notation.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const assistance: Translated<'assistance'> = {
  hint: 'ヒント：',
  runnerUp: '次善の手との違い：',
  betterChance: (chance, other, otherChance) =>
    `クリア確率はこの手なら${chance}%、${other} なら${otherChance}%です。`,
  peeked: '確実にクリアできるよう、今回は裏向きのカードをのぞきました。',
  peekedFirst: '最初の手を選ぶために、裏向きのカードをのぞきました。',
  leadUp: (first, more) => ['まず ', first, ...more.map((move) => `、次に ${move}`), '、そのあと '],
  carries: (card, rider) => `${cardLabel(card)}は${cardLabel(rider)}を乗せたまま動かします。`,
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

  playOut: 'コーチに任せる',
  playedOut: (moves) => `残りの${count(moves, '手')}をコーチが進めました。`,
  handedBack: (moves) =>
    `コーチが${count(moves, '手')}進めましたが、クリアが確実ではなくなりました。続きをどうぞ。`,
  noPlayOut: 'いまはコーチに任せられません。少し待ってからもう一度お試しください。',

  practice: {
    fact: '練習',
    end: '練習を終える',
    began: 'これは練習です。クリアの記録は変わりません。',
    won: (moves) => `練習を${count(moves, '手')}でクリアしました。記録は変わりません。`,
    ended: '練習を終えました。記録は変わりません。',
  },
};

export const review: Translated<'review'> = {
  heading: '振り返り',
  moveOf: (number, total) => `${number}手目 / 全${total}手`,
  busy: 'このゲームを解析できませんでした。少し待ってからもう一度お試しください。',
  tooSoon: '振り返りは、ゲームが終わるか手詰まりになると使えます。それまでは「ヒント」をどうぞ。',
  accuracy: (percent) => `正確度：${percent}%。`,
  noAccuracy: '評価できる選択がありませんでした。',
  noMistakes: '悪手はありませんでした。',
  noClearMistake: 'はっきり悪手といえる手はありませんでした。',
  slips: (named, more) =>
    `正確度を下げた手：${named.map(({ number, before, after }) => `${number}手目（${before}%から${after}%）`).join('、')}${more > 0 ? `、ほか${more}手` : ''}。`,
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
  slip: (number, played, before, after) => [
    { bold: `${number}手目の ${played} は疑問手でした。` },
    ` クリア確率が${before}%から${after}%に下がりました。`,
  ],
  thenTurned: (cards, left) =>
    `その後${cards.map(cardLabel).join('と')}がめくれて${left}%になりました。`,
  lowPoint: (number, played, before) => [
    { bold: `${number}手目の ${played} が最も苦しい局面でした。` },
    ` クリア確率は${before}%でした。`,
  ],
  better: 'よりよい手：',
  unluckyCard: (number, played, cards, before, after) => [
    { bold: `${number}手目の ${played} は不運でした。` },
    ` 手は悪くないのですが、めくれたのが${cards.map(cardLabel).join('と')}で、クリア確率が${before}%から${after}%になりました。`,
  ],
  punished: (number, played) => [
    { bold: `${number}手目の ${played} は不運でした。` },
    ' 手は悪くないのですが、この並びでは裏目に出ました。',
  ],
  turnedUp: (cards) => `めくれたのは${cards.map(cardLabel).join('と')}でした。`,
  wouldHaveWon: 'クリアできた手：',
  lastChance: (number, played, better) => [
    { bold: `${number}手目の ${played} の前なら、クリア可能でした。` },
    ` この並びでは ${better} がクリアにつながります。`,
  ],
  stoppedEarly: (better) => [
    { bold: 'ここでゲームをやめました。' },
    ` この並びでは ${better} がクリアにつながります。`,
  ],
  showMe: '手順を見る',
  line: (moves) => `${moves.join('、次に')}。`,
  turnsUp: (cards) => `これで${cards.map(cardLabel).join('と')}がめくれます。`,
  countsAsHelp: '再開すると「アシストあり」になります。',
  isPractice: '再開は練習になり、記録は変わりません。',
  alreadyLost: 'この並びでは、その時点ですでにクリア不可能でした。',
  labels: {
    mistake: (number) => `${number}手目：悪手`,
    slip: (number) => `${number}手目：疑問手`,
    lowPoint: (number) => `${number}手目：最も苦しい局面`,
    badLuck: (number) => `${number}手目：不運`,
    lastChance: (number) => `${number}手目：クリア可能`,
    end: 'やめた局面',
  },
  chart: 'クリア確率',
  legend: { mistake: '悪手', 'bad-luck': '不運', played: 'あなたの手', better: 'よりよい手' },
  winningMove: 'クリアできる手',

  stepping: { previous: '前の手', next: '次の手', best: '有力な手' },
  ownMove: (move, percent) => `あなたの手は${move}（${percent}%）でした。`,
  helpedMove: (move, percent) => `コーチの手は${move}（${percent}%）でした。`,
  chartInWords: (start, later) =>
    `クリア確率：${[`開始時${start}%`, ...later.map(({ move, percent }) => `${move}手目の後${percent}%`)].join('、')}。`,
};
