import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';
import { puzzleObjections } from './puzzles.ts';
import { raceObjections, raceQuestions } from './races.ts';

export const objections: Translated<'objections'> = {
  ...puzzleObjections,
  ...raceObjections,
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
};

export const questions: Translated<'questions'> = {
  ...raceQuestions,
  'first-hint': {
    ask: 'ヒントを使うと「アシストあり」になり、アシストなしでクリアした全員より下の順位になります。続けますか？',
    yes: 'ヒントを見る',
  },
  'give-up-daily': {
    ask: 'ギブアップすると今日の挑戦は終わり、連続記録では休んだ日として扱われます。続けますか？',
    yes: 'ギブアップする',
  },
  'hint-table': {
    ask: 'ヒントを使うと、テーブルの全員が「アシストあり」になります。続けますか？',
    yes: 'ヒントを見る',
  },
  'assist-table': {
    ask: 'テーブルの全員が「アシストあり」になります。続けますか？',
    yes: '続ける',
  },
  'rewind-table': {
    ask: '巻き戻すと、ほかの人の手も取り消されることがあります。続けますか？',
    yes: '巻き戻す',
  },
  'restart-table': { ask: '全員のテーブルを最初からやり直しますか？', yes: 'やり直す' },
  'end-table': { ask: '全員のテーブルを終了しますか？', yes: '終了する' },
};
