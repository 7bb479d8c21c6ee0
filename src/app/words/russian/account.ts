import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { lastGames, tinyDate } from './grammar.ts';

const MARKS = {
  won: 'победа',
  assisted: 'победа с подсказкой',
  lost: 'поражение',
  playing: 'в игре',
  skipped: 'пропуск',
};

export const forget: Translated<'forget'> = {
  ask: 'Удалить всё, что я о вас храню?',
  scope:
    'Это ваши партии, настройки, статистика, серии и места в рейтинге. Вернуть их будет нельзя.',
  scopeEverywhere:
    'Это ваши партии, настройки, статистика, серии и места в рейтинге на всех серверах. Вернуть их будет нельзя.',
  yes: 'Удалить всё',
  notYours: 'Этот вопрос был не вам.',
  cancelled: 'Ничего не удалено.',
  done: 'Готово: ваши данные удалены. Уже отправленные сообщения останутся в чате.',
  partlyDone:
    'Ваши данные удалены, но ваш ID остался в общей партии, которую я не могу прочитать. Попросите владельца бота удалить его.',
};

export const language: Translated<'language'> = {
  title: 'Язык',
  automatic: 'Автоматически',
  chooseOwn: 'На каком языке с вами говорить?',
  chooseForSpace: 'На каком языке вести ежедневный пост и общий стол?',
  ofSpace: (name) => ['Язык ежедневного поста и стола: ', { bold: name }],
};

export const settings: Translated<'settings'> = {
  choices: {
    automatic: {
      name: 'Автоходы',
      values: {
        on: { name: 'включены', button: 'Включить автоходы' },
        off: { name: 'выключены', button: 'Выключить автоходы' },
      },
    },
    boards: {
      name: 'Обычные партии',
      values: {
        public: { name: 'видны всем', button: 'Показывать партии всем' },
        private: { name: 'видны только вам', button: 'Показывать только мне' },
      },
    },
    display: {
      name: 'Поле',
      values: {
        picture: { name: 'картинка', button: 'Поле картинкой' },
        text: { name: 'текст', button: 'Поле текстом' },
      },
    },
    deck: {
      name: 'Колода',
      values: {
        classic: { name: 'классическая', button: 'Классическая колода' },
        'four-colour': { name: 'четырёхцветная', button: 'Четырёхцветная колода' },
      },
    },
  },
  line: (name, value) => [`${name}: `, { bold: value }],
  footer: line('Изменения появятся на следующем поле: ', command('board')),
  unknown: line('Такой настройки нет. Попробуйте ', command('settings'), '.'),
};

export const stats: Translated<'stats'> = {
  heading: (rules) => `Ваша статистика: ${rules}`,
  title: (rules) => `Статистика: ${rules}`,
  played: 'Сыграно',
  won: 'Побед',
  unassisted: 'Без подсказок',
  best: 'Рекорд к норме',
  oldBest: 'Рекорд к старой норме',
  noBest: 'нет',
  wins: {
    title: 'Победы по сложности',
    legend: { unassisted: 'Без подсказок', all: 'Все победы' },
    rows: { easy: 'Лёгкие', medium: 'Средние', hard: 'Сложные', unrated: 'Без оценки' },
    withHelp: (label, all, assisted) => `${label} ${all} (с подсказкой: ${assisted})`,
  },
  accuracy: {
    title: 'Точность',
    value: (percent) => `${percent}%`,
    average: (percent, games) =>
      `Точность: ${percent}% за ${games === 1 ? 'одну партию' : lastGames(games)}`,
    trend: (percents) =>
      `Точность по партиям, от старых к новым: ${percents.map((percent) => `${percent}%`).join(', ')}.`,
  },
  currentStreak: 'Текущая серия',
  longestStreak: 'Лучшая серия',
  weeksWon: 'Выиграно недель',
  monthsWon: 'Выиграно сезонов',
  figure: (label, value) => `${label}: ${value}`,
  calendar: 'Расклады дня в этом канале',
  weekdays: ['Пн', 'Вт', 'Ср', 'Чт', 'Пт', 'Сб', 'Вс'],
  legend: {
    won: 'Победа',
    assisted: 'С подсказкой',
    lost: 'Поражение',
    playing: 'В игре',
    skipped: 'Пропуск',
  },
  recent: (recent) =>
    `Последние расклады дня здесь: ${recent.map(({ date, mark }) => `${tinyDate(date)} — ${MARKS[mark]}`).join(', ')}.`,
};
