import { command } from '../parts.ts';
import type { Ending } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import { cardsHome, count, inMoves } from './grammar.ts';

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `${cardsHome(score)}でギブアップ`;
  return `${inMoves(score, undefined, how === 'assisted')}でクリア`;
}

export const casual: Translated<'casual'> = {
  gaveUp: (home) =>
    `${cardsHome(home)}でギブアップしました。「振り返り」で勝負の分かれ目がわかります。`,
  moved: (user) => [{ user }, ' さんのゲームは別のメッセージに移りました。'],
  leftAside: (user) => [{ user }, ' さんはこのゲームを中断しました。'],
  unproved: '時間内に確認できなかったため、この配札はクリアできないかもしれません。',
  alreadyDealt: '盤面が古くなっていました。こちらが今のゲームです。',
  helpedBefore: 'この配りでは以前アシストを使ったため、このゲームも「アシストあり」になります。',
  setAside: '途中のゲームは中断してあります。「前のゲーム」で再開できます。',
  wouldDrop: (kept, deal, moves) => [
    `保存できるのは直近${kept}ゲームまでです。一番古い `,
    { bold: deal },
    ` は${count(moves, '手')}で中断したままですが、新しく始めると消えます。続けますか？`,
  ],
  answered: 'この質問には回答済みです。',
  nothingChanged: '何も変更していません。',
  replaced: [
    'そのゲームはもう保存されていません。',
    command('board'),
    ' で今のゲームを表示できます。',
  ],
  noLongerKept: ['そのゲームはもう保存されていません。', command('new'), ' で新しく始められます。'],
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
    result: (rival, ending) => [{ bold: '挑戦：' }, ' 相手の ', rival, ` さんは${ended(ending)}。`],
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
    notTaken: 'この挑戦状はまだ誰も受けていません。',
    alreadyTaken: 'すでに挑戦しています。こちらがそのゲームです。',
    askToPost: 'あなたの盤面は非公開です。このゲームの挑戦状を、全員に見えるように投稿しますか？',
  },
};

export const replay: Translated<'replay'> = {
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
};
