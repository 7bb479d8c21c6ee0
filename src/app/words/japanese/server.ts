import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

const CHOOSE_CHANNEL = command('admin settings', { channel: '#…' });
const CHOOSE_ROLE = command('admin settings', { champion: '@…' });

export const gamesChannel: Translated<'gamesChannel'> = {
  pointer: (channel) => [
    'デイリーは ',
    { channel },
    ' で開催中です。ここで遊ぶと、別のランキングが始まります。',
  ],
  is: (channel) => [
    'ゲームチャンネル：',
    { channel },
    '。デイリーのないチャンネルでは、そちらを案内します。',
  ],
  none: line('ゲームチャンネルは未設定です。', CHOOSE_CHANNEL, ' で選べます。'),
  ask: (channel) => [{ channel }, ' ', { bold: 'をゲームチャンネルにしますか？' }],
  purpose: 'ゲームチャンネルにデイリーを投稿し、デイリーのないチャンネルではそちらを案内します。',
  playHere: 'それでもここで遊ぶ',
  makeHere: 'ここをゲームチャンネルにする',
  clear: 'ゲームチャンネルを解除',
  choose: 'ゲームチャンネルを選ぶ',
  keep: 'はい、そこにする',
  pick: '別のチャンネルを選ぶ',
};

export const champion: Translated<'champion'> = {
  on: (role, channel) => [
    'チャンピオンロール：',
    { role },
    '。',
    { channel },
    ' の先週の優勝者に付けます。',
  ],
  none: line(
    'チャンピオンロールは未設定です。毎週の優勝者に付けるには ',
    CHOOSE_ROLE,
    ' を使ってください。',
  ),
  noRoles: 'チャンピオンロールはDiscordのサーバー専用です。優勝者は週の最初の投稿で発表します。',
  needsManageRoles: 'チャンピオンロールを選ぶには「ロールの管理」権限が必要です。',
  problem: {
    unusable: () => [
      '⚠️ そのチャンピオンロールは誰にも付けられません。権限のないロールを作り、',
      CHOOSE_ROLE,
      ' で選んでください。',
    ],
    'has-permissions': (role) => [
      '⚠️ ',
      { role },
      ' には権限があるため、優勝者には付けません。サーバー設定 → ロールと各チャンネルで権限を外すか、別のロールを選んでください。',
    ],
    'not-allowed': (role) => [
      '⚠️ まだ優勝者に ',
      { role },
      ' を付けられません。サーバー設定 → ロールで私に「ロールの管理」権限を付け、私のロールをそれより上に移動してください。',
    ],
  },
  clear: 'チャンピオンロールを解除',
};
