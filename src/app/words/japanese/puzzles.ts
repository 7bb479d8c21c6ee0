import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count, shortDate } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `${count(length, '手')}でカードをめくろう`,
  title: (length) => `${length}手でめくる`,
  movesLeft: (left) => `残り${count(left, '手')}`,
  solvedBanner: '正解！',
  rule: '裏向きのカードをどれか1枚めくれば正解です。自動で組札へ行くカードは手数に入りません。',
  tryOf: (number, tries) => `挑戦${number}/${tries}`,
  rating: (value) => `レート${value}`,
  missed: (played) => [{ bold: 'めくれませんでした' }, `（${played}）。最初からもう一度どうぞ。`],
  hint: (column) => [{ bold: 'ヒント：' }, `${column}列目のカードをめくりましょう。`],
  solved: (number) => (number === 1 ? '一発で正解！' : `${number}回目で正解。`),
  outOfTries: '挑戦回数を使い切りました。',
  skipped: 'スキップしました。',
  solution: '解答',
  otherWay: '別解',
  stepOf: (step, steps) => `${step}/${steps}手目`,
  moved: 'パズルは別のメッセージに移りました。',
  noneFound: '今はパズルを用意できませんでした。少し待ってからお試しください。',
  start: 'パズルに挑戦',
  next: '次のパズル',
  takeHint: 'ヒント（挑戦−1）',
  retry: '次の挑戦へ',
  skip: 'スキップ',
  stepThrough: '1手ずつ見る',
  stepBack: '‹ 1手',
  stepOn: '1手 ›',
  ratingTitle: 'パズルのレート',
  record: (best, solved, played) => `最高${best} · ${played}問中${solved}問を一発正解`,
  dailyHeading: (date) => `デイリーパズル · ${shortDate(date)}`,
  puzzleOf: (number, all) => `第${number}問（全${all}問）`,
  howItRanks: (time) => [
    '全3問、挑戦は各3回。正解した回に応じて10点、6点、3点です。締め切り：',
    { time },
  ],
  earned: (number, earned) =>
    earned > 0 ? `第${number}問正解、${count(earned, '点')}！` : `第${number}問は不正解でした。`,
  solvedOf: (solved, all) => `${all}問中${solved}問正解`,
  stillPlaying: '挑戦中',
  solutionsWait: (time) => ['解答は締め切り後に公開します：', { time }],
  closed: 'この日は締め切られたため、これ以降は記録されません。',
  solutionsGone: 'その日のパズルはもう残っていません。',
  recap: (date, played, won) =>
    `${shortDate(date)}のパズル：${played}人が挑戦し、${won}人が全問正解。`,
  hardest: (number, solved, played) => `最難関はパズル${number}：${played}人中${solved}人が正解。`,
  format: '毎日パズル3問',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('パズルではその操作はできません。手を選んでください。'),
  'few-moves-left': (most) => [`この挑戦は残り${count(most, '手')}なので、何も動かしていません。`],
  'no-puzzle': line('パズルはまだありません。', command('puzzle'), ' で始められます。'),
  'damaged-puzzle': line(
    'すみません、このパズルは壊れています。',
    command('puzzle'),
    ' で次の問題を出せます。',
  ),
  'puzzle-over': line('このパズルは終了しました。', command('puzzle'), ' で次の問題を出せます。'),
  'daily-puzzle-over': line(
    'そのパズルは終了しました。',
    command('daily'),
    ' で今の状況を確認できます。',
  ),
  'last-try': line('挑戦を1回使う操作ですが、これが最後の挑戦です。'),
};
