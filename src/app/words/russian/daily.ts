import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cards, days, figure, longDate, moves, points, shortDate, tinyDate } from './grammar.ts';

export const daily: Translated<'daily'> = {
  heading: (date) => `Расклад дня · ${shortDate(date)}`,
  title: (date) => `Расклад дня ${tinyDate(date)}`,
  gaveUp: (home) => `Вы сдались, в доме ${cards(home)}.`,
  gaveUpAfterBetter: (home) =>
    `Вы сдались. В зачёт идёт ваш лучший результат: ${cards(home)} в доме.`,
  againstCoach: (overPar) => {
    if (overPar === 0) return 'Вы сыграли вровень с тренером.';
    return overPar < 0
      ? `Вы обошли тренера на ${moves(-overPar)}!`
      : `У тренера вышло на ${moves(overPar)} меньше.`;
  },
  channelAverage: (count) => `Здесь выигрывают в среднем за ${moves(count)}.`,
  place: ({ place, players, isShared }) =>
    `Пока ${isShared ? 'делите ' : ''}${figure(place)}-е место из ${figure(players)}`,
  points,
  streak: (count) => `серия: ${days(count)}`,
  struck: 'Администратор убрал этот результат из рейтинга.',
  closed: (deal) => `Этот день завершён. Это был расклад ${deal}.`,
  closedUnranked: (deal) =>
    `Этот день завершён, дальше игра идёт вне зачёта. Это был расклад ${deal}.`,
  unranked: 'Зачётная попытка сегодня уже была, так что эта партия вне зачёта.',
  closes: (time) => ['Конец дня: ', { time }, '.'],
  howItRanks: (time) => [
    'Чем меньше ходов, тем лучше; отменённые тоже считаются. Окончание: ',
    { time },
    '.',
  ],
  moved: 'Ваш расклад дня переехал в другое сообщение.',
  notYours: line('Это не ваше поле. Своё можно открыть командой ', command('daily'), '.'),
  noDeal: 'Не удалось подготовить сегодняшний расклад. Попробуйте чуть позже.',
  damaged: line(
    'Не могу прочитать расклад дня этого канала, поэтому он пока закрыт. Администратор может починить его командой ',
    command('admin daily'),
    '. Обычные партии работают.',
  ),
  playThereFirst: line('Сначала введите ', command('daily'), ' в том канале.'),
  replayWaits: (time) => ['Повтор выдал бы решение, поэтому он ждёт конца дня: ', { time }, '.'],
  replay: (user, date) => [
    { bold: 'Повтор: ' },
    { user },
    ` выигрывает расклад дня за ${longDate(date)}.`,
  ],
  unrankedReplay: (user, date) => [
    { bold: 'Повтор: ' },
    { user },
    ` решает расклад за ${longDate(date)} на тренировке, вне зачёта.`,
  ],
};
