import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { moves, points, shortDate, tinyDate } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `Откройте карту за ${moves(length)}`,
  title: (length) => `Открыть за ${moves(length)}`,
  movesLeft: (left) => `ещё ${moves(left)}`,
  solvedBanner: 'Решено!',
  rule: 'Откройте любую закрытую карту. Карты, которые уходят в дом сами, хода не стоят.',
  tryOf: (number, tries) => `попытка ${number} из ${tries}`,
  rating: (value) => `рейтинг ${value}`,
  missed: (played) => [{ bold: 'Карта не открылась' }, `: ${played}. Попробуйте ещё раз сначала.`],
  hint: (column) => [{ bold: 'Подсказка:' }, ` откройте карту в столбце ${column}.`],
  solved: (number) => (number === 1 ? 'Решено с первой попытки!' : `Решено с ${number}-й попытки.`),
  outOfTries: 'Попытки закончились.',
  skipped: 'Задача пропущена.',
  solution: 'Решение',
  otherWay: 'Другой путь',
  stepOf: (step, steps) => `ход ${step} из ${steps}`,
  moved: 'Ваша задача теперь в другом сообщении.',
  noneFound: 'Сейчас не удалось подобрать задачу. Попробуйте чуть позже.',
  start: 'Решить задачу',
  next: 'Следующая задача',
  takeHint: 'Подсказка (−1 попытка)',
  retry: 'Новая попытка',
  skip: 'Пропустить',
  stepThrough: 'По шагам',
  stepBack: '‹ Шаг',
  stepOn: 'Шаг ›',
  ratingTitle: 'Рейтинг в задачах',
  record: (best, solved, played) => `рекорд ${best} · с первой попытки: ${solved} из ${played}`,
  dailyHeading: (date) => `Задачи дня · ${shortDate(date)}`,
  puzzleOf: (number, all) => `Задача ${number} из ${all}`,
  howItRanks: (time) => [
    'Три задачи, по три попытки на каждую: 10, 6 или 3 очка в зависимости от попытки. Окончание: ',
    { time },
  ],
  earned: (number, earned) =>
    earned > 0 ? `Задача ${number} решена: ${points(earned)}!` : `Задача ${number} не решена.`,
  solvedOf: (solved, all) => `Решено ${solved} из ${all}`,
  stillPlaying: 'ещё решает',
  solutionsWait: (time) => ['Решения появятся, когда день завершится: ', { time }],
  closed: 'Этот день завершён, новые очки не начисляются.',
  solutionsGone: 'Задач этого дня у меня больше нет.',
  recap: (date, played, won) =>
    `Задачи за ${tinyDate(date)}: участников — ${played}, решили все три — ${won}.`,
  hardest: (number, solved, played) =>
    `Самая трудная — задача ${number}: решили ${solved} из ${played}.`,
  format: 'Три задачи в день',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('В задаче так нельзя. Сделайте один из ходов.'),
  'few-moves-left': (most) => [
    `В этой попытке ещё только ${moves(most)}, поэтому ничего не сыграно.`,
  ],
  'no-puzzle': line('У вас пока нет задачи. ', command('puzzle'), ' даст новую.'),
  'damaged-puzzle': line('Извините, эта задача повреждена. ', command('puzzle'), ' даст другую.'),
  'puzzle-over': line('Эта задача завершена. ', command('puzzle'), ' даст другую.'),
  'daily-puzzle-over': line('Эта задача закончена. ', command('daily'), ' покажет, как идут дела.'),
  'last-try': line('Это стоит попытки, а у вас осталась последняя.'),
};
