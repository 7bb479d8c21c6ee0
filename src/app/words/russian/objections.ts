import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { counter } from './grammar.ts';
import { puzzleObjections } from './puzzles.ts';
import { raceObjections, raceQuestions } from './races.ts';

const movesGenitive = counter('хода', 'ходов', 'ходов');
const hours = counter('час', 'часа', 'часов');

export const objections: Translated<'objections'> = {
  ...puzzleObjections,
  ...raceObjections,
  'no-casual-game': line('У вас здесь ещё нет партии. ', command('new'), ' раздаст карты.'),
  'no-daily-game': line(
    'За тот день у меня нет вашей партии. Сыграйте сегодняшнюю: ',
    command('daily'),
    '.',
  ),
  'no-table': line('Сейчас здесь нет стола. ', command('table'), ' откроет новый.'),
  'damaged-casual-game': line(
    'Извините, эта партия повреждена и не открывается. ',
    command('new'),
    ' раздаст новую.',
  ),
  'damaged-daily-game': line(
    'Извините, эта партия повреждена и не открывается. ',
    command('daily'),
    ' заново разложит сегодняшние карты.',
  ),
  'damaged-table': line(
    'Извините, этот стол повреждён и не открывается. ',
    command('table'),
    ' откроет новый.',
  ),
  'game-over': line('Эта партия окончена. ', command('new'), ' раздаст новую.'),
  'nothing-to-undo': line('Отменять нечего.'),
  'nothing-to-redo': line('Возвращать нечего.'),
  'cannot-finish': line('Одними ходами в дом пасьянс пока не собрать.'),
  'already-won': line('Победа в этой партии уже засчитана, сдаваться незачем.'),
  'not-your-undo': line('Последний ход не ваш, поэтому отменить его вы не можете.'),
  'not-your-redo': line('Это был не ваш ход, но вы можете сделать его сами.'),
  'too-long': (most) => [
    `В партии может быть не больше ${movesGenitive(most)}. Отмените ход или начните заново.`,
  ],
  'needs-authority': (count) => [
    `Это может только создатель стола или модератор. Остальные — когда за столом ${hours(count)} никто не ходил.`,
  ],
  'hints-off': (time) => [
    'В раскладе дня этого канала подсказки выключены до конца дня: ',
    { time },
    '.',
  ],
  'review-waits': (time) => [
    'Разбор откроется после вашей попытки или в конце дня: ',
    { time },
    '.',
  ],
  'attempt-over': (time) => ['Сегодняшняя попытка окончена. Следующий расклад: ', { time }, '.'],
};

export const questions: Translated<'questions'> = {
  ...raceQuestions,
  'first-hint': {
    ask: 'С подсказкой эта попытка окажется ниже любой победы без подсказок. Продолжить?',
    yes: 'Показать подсказку',
  },
  'give-up-daily': {
    ask: 'Если сдаться, сегодняшняя попытка закончится, а для серии день будет пропущен. Продолжить?',
    yes: 'Да, сдаться',
  },
  'hint-table': {
    ask: 'Подсказка засчитается всем за столом. Продолжить?',
    yes: 'Показать подсказку',
  },
  'assist-table': {
    ask: 'Это засчитается как подсказка всем за столом. Продолжить?',
    yes: 'Да, продолжить',
  },
  'rewind-table': {
    ask: 'Если отмотать, могут отмениться и чужие ходы. Продолжить?',
    yes: 'Да, отмотать',
  },
  'restart-table': { ask: 'Начать партию за столом заново для всех?', yes: 'Да, заново' },
  'end-table': { ask: 'Закрыть стол для всех?', yes: 'Да, закрыть' },
};
