import type { Translated } from '../translation.ts';
import { count, FITTING_CARD, inMoves, LEVELS, RULES } from './grammar.ts';

export const board: Translated<'board'> = {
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
  restarted: '最初に戻りました。「進める」で元の手順をたどれますが、新しい手を指すと消えます。',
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
};
