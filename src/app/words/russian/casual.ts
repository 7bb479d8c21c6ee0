import { command, line } from '../parts.ts';
import type { Ending } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import { cards, counter, inMoves, lastGames, moves } from './grammar.ts';

const cardsGenitive = counter('карты', 'карт', 'карт');

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `партия сдана, в доме ${cards(score)}`;
  return `победа ${inMoves(score, undefined, how === 'assisted')}`;
}

export const casual: Translated<'casual'> = {
  gaveUp: (home) => `Вы сдались, в доме ${cards(home)}. «Разбор» покажет, где всё решилось.`,
  moved: (user) => [{ user }, ' продолжает партию в другом сообщении.'],
  leftAside: (user) => [{ user }, ': эта партия отложена.'],
  unproved: 'Мне не хватило времени проверить этот расклад, так что он может не сойтись.',
  alreadyDealt: 'То поле устарело. Вот ваша текущая партия.',
  helpedBefore:
    'В этом раскладе у вас уже были подсказки, поэтому партия считается сыгранной с подсказкой.',
  setAside: 'Недоигранная партия отложена. Её вернёт кнопка «Прошлая партия».',
  wouldDrop: (kept, deal, count) => [
    `Я храню ${lastGames(kept)}, и самая старая не доиграна: `,
    { bold: deal },
    `, ${moves(count)}. Новая партия её удалит. Продолжить?`,
  ],
  answered: 'Вы уже ответили на этот вопрос.',
  nothingChanged: 'Ничего не изменилось.',
  replaced: line('Эта партия больше не хранится. ', command('board'), ' покажет текущую.'),
  noLongerKept: line('Эта партия больше не хранится. ', command('new'), ' раздаст новую.'),
  notYours: 'Это не ваше поле, но вы можете начать свою партию.',
  tryItYourself: (user, number) => [
    'Здесь играет ',
    { user },
    `. Хотите тоже попробовать расклад ${number}?`,
  ],
  list: {
    heading: 'Ваши партии',
    untouched: 'ходов ещё нет',
    playing: (count) => `в игре, ${moves(count)}`,
    ended,
  },
  challenge: {
    invitation: (deal, user, ending) => [
      { bold: `${deal}: ` },
      { user },
      ` — ${ended(ending)}. Сможете лучше?`,
    ],
    result: (rival, ending) => [{ bold: 'Вызов: ' }, rival, ` — ${ended(ending)}.`],
    target: ({ how, score }) => [
      { bold: 'Вызов: ' },
      how === 'gave-up'
        ? `уберите в дом больше ${cardsGenitive(score)}.`
        : `превзойдите победу ${inMoves(score, undefined, how === 'assisted')}.`,
    ],
    verdict: { better: 'Ваш результат лучше!', worse: 'Обойти не удалось.', tie: 'Ничья.' },
    yourOwn: 'Это ваш собственный вызов. Пусть его примут другие!',
    notTaken: 'Этот вызов пока никто не принял.',
    alreadyTaken: 'Вы уже приняли этот вызов. Вот ваша партия.',
    askToPost: 'Ваши партии видны только вам. Показать всем вызов на этот расклад?',
  },
};

export const replay: Translated<'replay'> = {
  banner: 'Сошлось!',
  ofPlayer: (deal, user, ending) => [
    { bold: `Повтор · ${deal}: ` },
    { user },
    ` — ${ended(ending)}.`,
  ],
  ofTable: (deal, ending) => [{ bold: `Повтор · ${deal}: ` }, `общий стол — ${ended(ending)}.`],
  alt: (title, count) => `${title}: анимация от раздачи до победы за ${moves(count)}.`,
  notMade: 'Не удалось сделать анимацию. Попробуйте через минуту.',
};
