import type { Line, Part } from '../../contract/view.ts';
import { dateWriter } from '../dates.ts';
import { listParts } from '../notation.ts';
import { command, joinParts, line } from '../parts.ts';
import type { Champions, When } from '../subjects.ts';
import type { Translated } from '../translation.ts';
import {
  AND,
  cards,
  counter,
  days,
  DIFFICULTIES,
  figure,
  inMoves,
  longDate,
  moves,
  OR,
  people,
  points,
  quoted,
  shortDate,
  tinyDate,
} from './grammar.ts';

const WEEKDAYS = 'понедельникам вторникам средам четвергам пятницам субботам воскресеньям'.split(
  ' ',
);
const wins = counter('победа', 'победы', 'побед');
const peopleGenitive = counter('игрока', 'игроков', 'игроков');
const bestDays = counter('лучший день', 'лучших дня', 'лучших дней');
const month = dateWriter('ru', { month: 'long', year: 'numeric' });

function names(users: readonly string[], others: number): Part[] {
  const rest = others > 0 ? [`${users.length > 0 ? 'ещё ' : ''}${people(others)}`] : [];
  return listParts(AND, [...users.map((user) => ({ user })), ...rest]);
}

function crowned(sign: string, of: string, champions: Champions): Line {
  const title = `${sign} ${champions.named.length > 1 ? 'Чемпионы' : 'Чемпион'} ${of}: `;
  return [
    { bold: title },
    ...names(champions.named, champions.others),
    ` — ${points(champions.points)}!`,
  ];
}

function at({ time, zone, days: chosen = [] }: When): string {
  const short: Partial<Record<string, string>> = {
    '': 'каждый день',
    '1234567': 'каждый день',
    '12345': 'по будням',
    '67': 'по выходным',
  };
  const named = `по ${AND.format(chosen.map((day) => WEEKDAYS[day - 1] ?? ''))}`;
  return `${short[chosen.join('')] ?? named} в ${time} (${zone})`;
}

function dayLabel(date: string | undefined): Part {
  return { bold: `${date === undefined ? 'Вчера' : longDate(date)}: ` };
}

export const league: Translated<'league'> = {
  post: {
    noHints: 'без подсказок',
    closed: 'завершён',
    par: (par) => `Норма ${par}`,
    invitation: (time) => [
      'Расклад у всех один. Побеждает тот, у кого меньше ходов. Окончание: ',
      { time },
      '.',
    ],
    nobodyYet: 'Пока никто не играл. Начните вы!',
    entered: (count) => `Уже ${people(count)}:`,
    playing: (count) => `Начали: ${figure(count)}. Результатов пока нет.`,
    weekWon: (monday, champions) => crowned('👑', `недели с ${longDate(monday)}`, champions),
    monthWon: (first, champions) => crowned('🏆', `за ${month(first)}`, champions),
    weekSoFar: (leaders) => [
      { bold: 'На этой неделе впереди: ' },
      ...names(leaders.named, leaders.others),
      ` — ${points(leaders.points)}.`,
    ],
    recap: (date, played, won, best) => [
      dayLabel(date),
      `${people(played)}, ${won === 0 ? 'побед нет' : `${wins(won)}: `}`,
      ...joinParts(
        best.map((win) => [
          { user: win.user },
          ` (${moves(win.moves)}${win.assisted ? ', 💡 с подсказкой' : ''})`,
        ]),
        ', ',
      ),
      won > best.length ? ` и ещё ${figure(won - best.length)}.` : '.',
    ],
    recapUnknown: (date, played) => [dayLabel(date), `${people(played)}.`],
    milestone: {
      streak: (user, count) => ['🔥 ', { user }, ` держит серию уже ${days(count)}.`],
      wins: (user, count) => [
        '🎉 ',
        { user },
        `: ${count === 1 ? 'первая победа' : `уже ${wins(count)}`} без подсказок.`,
      ],
    },
    highlight: {
      beatPar: (user, by) => ['⭐ ', { user }, `: на ${moves(by)} лучше нормы.`],
      matchedPar: (user) => ['🎯 ', { user }, ': ровно норма.'],
      parStood: (par) => [
        `Мой результат, ${moves(par)}, без подсказок никто не повторил. Решение — под кнопкой «Ещё».`,
      ],
      closest: (user, count) => [
        'Ближе всех — ',
        { user },
        `: ${cards(count)} в доме. Решение — под кнопкой «Ещё».`,
      ],
    },
    more: 'Научитесь играть за пять ходов или включите напоминание на дни, когда вы ещё не сыграли.',
    channelStreak: (count) => `Серия канала: ${days(count)}.`,
  },
  leaderboard: {
    periods: {
      today: 'Сегодня',
      yesterday: 'Вчера',
      week: 'Эта неделя',
      'last-week': 'Прошлая неделя',
      month: 'Этот месяц',
      all: 'За всё время',
    },
    openDeal: 'Текущий расклад',
    lastDeal: 'Прошлый расклад',
    dates: {
      day: shortDate,
      week: (from, to) => `${tinyDate(from)} — ${tinyDate(to)}`,
      month,
      all: () => 'расклады дня этого канала',
    },
    bestDays: (count) => `В зачёте у каждого ${bestDays(count)}.`,
    absence: {
      invited: line('Вас здесь пока нет. Присоединяйтесь: ', command('daily'), '.'),
      'attempt-used': line(
        'Зачётная попытка сегодня уже была. Присоединяйтесь со следующего расклада.',
      ),
      excluded: line('Администратор исключил вас из рейтинга этого канала.'),
    },
    postedBy: (user) => ['автор поста: ', { user }],
    assisted: 'С подсказкой',
    home: (count) => `${count} в доме`,
    unnamed: (row) => `Игрок ${row}`,
    altRow: (place, name, score) => `${place}-е место: ${name}, ${score}`,
  },
  admin: {
    on: (when) => [{ bold: 'Ежедневный пост включён' }, `: ${at(when)}.`],
    nextPost: (time) => ['Следующий пост: ', { time }, '.'],
    offTheHour:
      'Один раз время будет необычным: сегодняшний расклад уже вышел, а досрочно он не закрывается.',
    skipsOne: 'Раньше поста не будет: сегодняшний расклад уже вышел и идёт до этого времени.',
    clockBehind:
      'Публикации ждут: похоже, часы на моём сервере идут неверно. Тот, кто меня запускает, может исправить это командой yukon doctor.',
    notPosted: 'Сегодняшний расклад ещё не опубликован. Буду пробовать дальше.',
    rules: (name) => `Правила: ${name}`,
    difficulty: {
      climbing: 'от лёгкого в понедельник до сложного в выходные',
      easy: 'всегда лёгкий',
      medium: 'всегда средний',
      hard: 'всегда сложный',
    },
    hintsOn: 'подсказки разрешены',
    hintsOff: 'без подсказок',
    fromNextDeal: 'Сегодняшний расклад не изменится. Это вступит в силу со следующего.',
    neverPingsEveryone: [
      '⚠️ Я никогда не упоминаю всех, поэтому уведомлений не будет. Выберите роль, в которую можно вступить: ',
      command('admin daily'),
      '.',
    ],
    cannotPing: (role) => [
      '⚠️ Не могу упомянуть ',
      { role },
      '. В «Настройки сервера → Роли» разрешите всем упоминать её или дайте мне право упоминать @everyone.',
    ],
    pings: (role) => ['Каждый новый пост упоминает ', { role }, '.'],
    excluded: (users, others) => ['Вне рейтинга: ', ...names(users, others), '.'],
    paused: (remedy) => [{ bold: 'Ежедневный пост приостановлен.' }, ` ${remedy}`],
    retry: (when) => [
      'Затем снова введите ',
      command('admin daily'),
      ` или подождите: я пробую ${at(when)}.`,
    ],
    never: line(
      'Здесь нет ежедневного поста. Включите его командой ',
      command('admin daily'),
      ', указав время и часовой пояс.',
    ),
    off: (when) => [
      'Здесь нет ежедневного поста. ',
      command('admin daily'),
      ` включит его снова: ${at(when)}.`,
    ],
    stopped: line(
      'Ежедневный пост выключен. Сегодняшний расклад можно доиграть, и ',
      command('daily'),
      ' по-прежнему работает.',
    ),
    needsTime: 'Укажите время, например 9:00 или 21:30.',
    whichZone: (typed, zones) => `${quoted(typed)} — это ${OR.format(zones)}?`,
    damaged:
      'Не могу прочитать расписание и расклады этого канала. Возможно, их восстановит владелец бота. Или начните с нуля: результаты и очки игроков останутся, а расписание, сегодняшний расклад, исключения и текущие серии пропадут.',
    afresh: line(
      'Готово: канал начинает с нуля. Включите пост командой ',
      command('admin daily'),
      ', указав время и часовой пояс.',
    ),
  },
  moderation: {
    removed: (user, date) => [{ user }, `: результат за ${longDate(date)} убран из рейтинга.`],
    restored: (user, date) => [{ user }, `: результат за ${longDate(date)} снова в рейтинге.`],
    noResults: (user) => [{ user }, ': в этом канале результатов нет.'],
    noResultOn: (user, date) => [{ user }, `: результата за ${longDate(date)} здесь нет.`],
    nothingRemoved: (user) => [{ user }, ': убранных результатов здесь нет.'],
    badDay: (typed) =>
      `${quoted(typed)} не похоже на день. Попробуйте today, yesterday, Friday или 2027-01-04.`,
    excluded: (user) => [{ user }, ' теперь вне рейтинга этого канала, но может играть.'],
    included: (user) => [{ user }, ' снова в рейтинге, со всеми результатами.'],
    notExcluded: (user) => [{ user }, ' не значится среди исключённых.'],
  },
  buttons: {
    play: 'Играть',
    playToday: 'Сыграть сегодняшний',
    myGame: 'Моя партия',
    solution: 'Решение',
    practise: 'Тренировка',
    ofDate: (date, label) => `${tinyDate(date)}: ${label}`,
    invite: 'Пригласить Yukon',
    startAfresh: 'Начать с нуля',
  },
  difficulty: DIFFICULTIES,
  players: people,
  points,
  moves,
  winsIn: (won, played) =>
    won === 0 ? `${days(played)} в игре` : `${wins(won)} за ${days(played)}`,
  cardsHome: (count) => `${cards(count)} в доме`,
  noMoves: 'без ходов',
  assistedWins: (won) => `побед с подсказкой: ${figure(won)}`,
  stillPlaying: (count) => `${cards(count)} в доме, ещё играет`,
  you: (user) => [{ user }, ' (вы)'],
  alsoPlaced: (count, place) => `…и ещё ${figure(count)} на ${place}-м месте`,
  unread: (count) =>
    `Не могу прочитать результаты ${peopleGenitive(count)}, так что список может быть неполным.`,
  share: {
    won: (user, date, win) => [
      { user },
      ` · расклад дня за ${longDate(date)}: победа ${inMoves(win.moves, win.par, win.assisted)}.`,
    ],
    key: { under: 'на ход лучше нормы', over: 'на ход хуже нормы', level: 'ровно норма' },
    notWon: (user, date, home) => [
      { user },
      ` · расклад дня за ${longDate(date)}: ${cards(home)} в доме.`,
    ],
  },
  solution: {
    title: 'Решение расклада дня',
    heading: (count) => [{ bold: 'Решение' }, ` за ${moves(count)}.`],
    notNow: 'Сейчас не удалось это рассчитать. Попробуйте чуть позже.',
  },
};
