import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { people } from './grammar.ts';

export const races: Translated<'races'> = {
  title: { sprint: 'Спринт', deal: 'Гонка' },
  duelTitle: { sprint: 'Спринт-дуэль', deal: 'Дуэль' },
  startedBy: (starter) => [starter, ' начинает гонку. Участвовать могут все.'],
  challenges: (starter, opponent) => ['Вызов на дуэль: ', starter, ' и ', opponent, '.'],
  rules: {
    sprint: 'Решите как можно больше задач за 3 минуты, считая с первого хода.',
    deal: 'Целая партия, карты у всех одинаковые. Чем меньше ходов, тем лучше.',
  },
  openUntil: (time) => ['Окончание: ', { time }, '.'],
  lastRunners: 'Гонка закрыта. Итоги появятся, когда все закончат.',

  finished: 'итоги',
  ready: 'на старте',
  playing: 'играет',
  solved: (puzzles) => `решено: ${puzzles}`,
  missed: (puzzles) => `ошибок: ${puzzles}`,
  timeLeft: (clock) => `осталось ${clock}`,
  place: ({ place, players, isShared }) =>
    `${place}-е место из ${players}${isShared ? ' (поделено)' : ''}`,

  andOthers: (runners) => `…и ещё ${people(runners)}`,
  winner: (name) => ['🏆 Побеждает ', name, '!'],
  noRival: 'Участник только один, поэтому победителя нет.',
  nobodyPlayed: 'Участников не было.',
  duelsWon: 'Счёт дуэлей:',
  wasDeal: (deal) => `Это был расклад ${deal}.`,

  clockWaits: 'Время пойдёт с первого хода.',
  last: { solved: '✅ Решено. Дальше:', missed: '❌ Мимо. Дальше:' },
  timeUp: 'Время вышло!',
  triedAll: 'Это была последняя задача!',
  closedFirst: 'Гонка закончилась до вашего первого хода.',
  closed: 'Гонка закрыта, дальнейшая игра в зачёт не идёт.',
  secretsWait: 'Решения появятся после гонки.',
  moved: 'Ваше поле в гонке теперь в другом сообщении.',

  badDuration: line(
    'Гонка может длиться от 10 минут до суток. Попробуйте ',
    command('race', { form: 'sprint', duration: '30m' }),
    ' или ',
    command('race', { form: 'deal', duration: '2h' }),
    '.',
  ),
  ownOpponent: 'Для дуэли нужны двое. Укажите другого игрока или никого, если гонка для всех.',
  clockWrong:
    'Гонки приостановлены: похоже, часы моего сервера идут неверно. Тот, кто меня запускает, может исправить это командой yukon doctor.',
  noCards: 'Не удалось подготовить гонку. Попробуйте чуть позже.',
  tooMany: (most, time) => [
    `Открытых гонок в этом канале уже ${most}, больше нельзя. Присоединитесь к одной из них или дождитесь конца ближайшей: `,
    { time },
    '.',
  ],
  full: (most) => [
    `В этой гонке нет мест: уже ${people(most)}. `,
    command('race'),
    ' начнёт новую.',
  ],
  notYourDuel: line(
    'Это дуэль двух других игроков. ',
    command('race'),
    ' начнёт вашу собственную.',
  ),
  hadYourRun: 'Ваша попытка в этой гонке уже использована. Присоединяйтесь к следующей.',
  inItsChannel: (channel) => ['Нажмите «Реванш» под итогами в ', { channel }, '.'],
  gone: line('Эта гонка больше не хранится. ', command('race'), ' начнёт новую.'),

  buttons: {
    start: 'Начать гонку',
    join: 'Участвовать',
    results: 'Результаты',
    myBoard: 'Моё поле',
    rematch: 'Реванш',
    skip: 'Пропустить',
    solutions: 'Решения',
  },
};

export const raceObjections: Translated<'objections'> = {
  'no-run': line('В этой гонке нет вашей партии. ', command('race'), ' начнёт новую.'),
  'damaged-run': line(
    'Извините, эта партия повреждена и не открывается. ',
    command('race'),
    ' начнёт новую гонку.',
  ),
  'after-the-race': line('Это будет доступно после гонки.'),
};

export const raceQuestions: Translated<'questions'> = {
  'give-up-race': {
    ask: 'Если сдаться, ваша гонка закончится, а в зачёт пойдёт наибольшее число карт в доме. Продолжить?',
    yes: 'Да, сдаться',
  },
};
