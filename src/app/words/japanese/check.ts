import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const check: Translated<'check'> = {
  started: '公開のテスト盤面と非公開のテスト盤面について、4つ質問します。',
  heading: (question, total) => `Yukonの動作テスト · ${question}/${total}`,
  ask: '画像で表向きのカードはどれですか？',
  askAgain:
    'クリックが届いたので、画像を差し替えました。変わるまで10秒ほど待ってください。今はどのカードですか？',
  alt: (question) => `テスト画像${question}：どの列も同じカード`,
  ifNoClick: line(
    'ボタンが反応しない、またはエラーになる場合、クリックが届いておらず、ゲームも動きません。ボットの運営者に、',
    { code: 'yukon doctor' },
    ' の実行と、二重に起動したボットの停止を頼んでください。',
  ),
  buttons: {
    noPicture: '画像がない',
    noBoard: 'テスト盤面が見えない',
  },
  closed: 'このテスト盤面は終了しました。',
  dm: 'Yukonの動作テストのメッセージです。操作は不要です。',
  tooSoon: 'ここでは画像の表示に10秒ほどかかることがあります。もう一度見てから答えてください。',
  notWaiting: 'ほかの人のテストか、この回答の受付は終わっています。',

  allWell: 'Yukonの動作テスト：すべて正常です',
  notAllWell: 'Yukonの動作テスト：確認が必要です',
  steps: {
    publicBoard: '盤面の投稿',
    publicClick: 'クリックの受信',
    publicPicture: '画像の表示',
    publicSwap: '画像の差し替え',
    edit: '投稿の編集',
    privateBoard: '非公開の盤面の送信',
    privateClick: '非公開のクリックの受信',
    privatePicture: '非公開の画像の表示',
    privateSwap: '非公開の画像の差し替え',
    dm: 'DMの送信',
  },
  result: (step, result) => `${step}：${result}`,
  notTried: '未実施',
  problems: {
    failed: '失敗',
    refused: '拒否',
    noBoard: '表示されず',
    noPicture: '画像なし',
    oldPicture: '古い画像のまま',
    wrongCard: '別のカードが表示',
  },
  remedies: {
    pictures:
      'ここでのファイルの添付を許可してください。それでも画像が出ない場合は、運営者に yukon doctor の実行を頼んでください。',
    swaps: '画像が手に追いつくようになるまでは、設定でテキスト表示を選べます。',
    dms: 'リマインダーにはDMが必要です。Discordではプライバシー設定で許可し、Slackではアプリのメッセージタブをオンにしてください。',
    tryAgain:
      'もう一度テストしてください。また失敗する場合は、運営者が yukon doctor とログで調べられます。',
  },
  swapsAreOff: line(
    '今後、このワークスペースでは手をテキストで表示します。運営者が ',
    { code: 'PUBLIC_URL' },
    ' を設定するか、テストに合格すると、画像に戻ります。',
  ),
  swapsNeedAdmin:
    'ワークスペース全体の管理者がこのテストを行うと、手をテキスト表示に切り替えられます。',
  paste: 'このまま不具合の報告に貼り付けられます。秘密の情報は含まれません。',
};
