import type { Translated } from '../translation.ts';
import { AND, FITTING_CARD, spoken } from './grammar.ts';

export const web: Translated<'web'> = {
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
    'このリンクは使えません。古いか、正しくコピーされていない可能性があります。チャットで「盤面を開く」を押すか、/yukon open と入力すると、新しいリンクが届きます。',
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
    waitForConnection: 'この操作には接続が必要です。つながったらもう一度お試しください。',
    interrupted: '操作の途中で接続が切れました。反映されていなければ、もう一度お試しください。',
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
  moderateInChat: 'モデレーターの方は、チャットから操作してください。',
  backTo: (title) => `${title}に戻る`,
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
};
