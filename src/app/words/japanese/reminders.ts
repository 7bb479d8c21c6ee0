import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const reminders: Translated<'reminders'> = {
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
  dmsClosed: line(
    'DMを受け取れない設定のため、リマインダーを送れず、オフにしました。DMを許可してから ',
    command('remind'),
    ' を使ってください。',
  ),
  fromNextDeal: '今回の分には間に合わないため、最初の通知は次回からです。',
  openDms: '前回はDMを送れませんでした。DMを許可しないと、リマインダーは届きません。',
  last: '今回もプレイしなかった場合は、通知を止めます。',
};
