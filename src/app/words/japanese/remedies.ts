import type { Translated } from '../translation.ts';

export const remedies: Translated<'remedies'> = {
  'add-to-channel': 'このチャンネルが見えません。ボットを追加してください。',
  'allow-direct-messages': 'プライバシー設定で、このボットからのDMを許可してください。',
  reinstall:
    '求められる権限をすべて許可して、このワークスペースにYukonを再インストールしてください。',
  'grant-permissions':
    '「チャンネルの編集」→「権限」で、「チャンネルを見る」「メッセージを送信」「ファイルを添付」を許可してください。スレッドでは「スレッドでメッセージを送信」も必要です。',
  'reopen-thread': 'このスレッドを再開してロックを解除するか、通常のチャンネルを使ってください。',
  'add-to-thread': 'このスレッドは非公開です。スレッド内でボットにメンションして追加してください。',
  'invite-to-server':
    'このサーバーにはコマンドだけがあり、ボットがいません。下のリンクから招待してください。',
  'invite-to-channel': '/invite @Yukon で、このチャンネルに追加してください。',
  'invite-to-hidden-channel':
    '/invite @Yukon で、このチャンネルに追加してください。ほかの人同士のDMには投稿できません。',
  'allow-posting': 'チャンネル設定の「投稿権限」で、Yukonの投稿を許可してください。',
  'turn-on-messages-tab': 'Yukonのアプリ設定の「App Home」で、メッセージタブをオンにしてください。',
  'raise-message-limit':
    'このワークスペースはSlackのメッセージ数の上限に達しています。オーナーに引き上げを依頼してください。',
};
