import type { Translated } from '../translation.ts';
import { cards, DIFFICULTIES, FITTING_CARD, inMoves, moves, RULES } from './grammar.ts';

export const board: Translated<'board'> = {
  rules: RULES,
  someone: 'Кто-то',
  deal: (rules, number) =>
    rules === 'yukon' ? `Расклад ${number}` : `Расклад ${number} (${RULES[rules]})`,
  shortDeal: (rules, number) => `${rules === 'yukon' ? 'Расклад' : RULES[rules]} ${number}`,
  winnable: (difficulty) => `решаемый, ${DIFFICULTIES[difficulty]}`,
  par: (par) => `норма ${par}`,
  moves,
  assisted: 'с подсказкой',
  lastMove: (move) => `Последний ход: ${move}`,
  turned: (turned) => `открыто: ${turned}`,
  wentHome: (gone) => `в дом: ${gone}`,
  manyWentHome: (count) => `в дом: ${cards(count)}`,
  cousinRule: {
    russian: `Здесь кладут на ${FITTING_CARD.russian}.`,
    alaska: `Здесь кладут на ${FITTING_CARD.alaska}.`,
  },
  deadEnd: {
    'no-moves': 'Ходов больше нет.',
    circles: 'Остались только ходы по кругу.',
    'no-progress': 'Ни один ход уже не откроет карту и не уберёт её в дом.',
  },
  wayOut: 'Отмените ход или выберите другой вариант ниже.',
  noWayOut: 'Этот расклад не сходится.',
  youWon: (count, par, assisted) => [{ bold: 'Вы выиграли' }, ` ${inMoves(count, par, assisted)}!`],
  wonBanner: 'Победа!',
  outOfDate: 'То поле устарело, поэтому ход не сделан. Вот актуальное.',
  restarted: 'Снова в начале. «Вернуть» повторит прежние ходы, а новый ход их сотрёт.',
  cameBack: 'С возвращением в эту партию.',
  spokenButton: (move, column, turnsCard) =>
    `${move}, столбец ${column}${turnsCard ? ', откроет карту' : ''}`,
  text: {
    home: 'Дом:',
    allHome: 'все 52 карты',
    noneHome: 'пока пусто',
    hidden: (count) => `(закрыто ${count})`,
    empty: 'пусто',
  },
  alt: {
    home: (tops) =>
      `Дом: ${tops.join(', ') || 'пусто'}. Свободная карта в столбце названа последней.`,
    column: (number, hidden, shown) => {
      const all = [...(hidden > 0 ? [`закрыто ${hidden}`] : []), ...shown];
      return `Столбец ${number}: ${all.join(', ') || 'пусто'}.`;
    },
  },
};
