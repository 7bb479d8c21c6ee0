import { command, line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { days } from './grammar.ts';

export const home: Translated<'home'> = {
  dailies: 'Расклады дня',
  noDailies: 'В каждом канале свой расклад дня. Выберите канал ниже и присоединяйтесь.',
  ownDaily: 'Только вы',
  today: { unplayed: 'ещё не сыгран', playing: 'в игре', won: 'победа', 'gave-up': 'без победы' },
  streak: (count) => `серия: ${days(count)}`,
  openDaily: (number) => `Открыть расклад дня ${number}`,
  pickDaily: 'Расклад дня в канале',
};

export const setup: Translated<'setup'> = {
  adminsOnly: line(
    'Настроить ежедневный пост могут только те, кто управляет каналом. А пока можно сыграть ',
    command('daily'),
    '.',
  ),
  intro: (channel) => ['Я буду публиковать по раскладу в день в ', { channel }, '.'],
  askZone: 'Какой у вас часовой пояс?',
  otherChoices: line('Другой пояс или время можно задать командой ', command('admin daily'), '.'),
  zones: {
    'America/Los_Angeles': 'Лос-Анджелес',
    'America/Denver': 'Денвер',
    'America/Mexico_City': 'Мехико',
    'America/Chicago': 'Чикаго',
    'America/Bogota': 'Богота',
    'America/New_York': 'Нью-Йорк',
    'America/Buenos_Aires': 'Буэнос-Айрес',
    'America/Sao_Paulo': 'Сан-Паулу',
    UTC: 'UTC',
    'Europe/London': 'Лондон',
    'Europe/Berlin': 'Берлин',
    'Europe/Athens': 'Афины',
    'Europe/Moscow': 'Москва',
    'Asia/Kolkata': 'Индия',
    'Asia/Singapore': 'Сингапур',
    'Asia/Tokyo': 'Токио',
    'Australia/Sydney': 'Сидней',
    'Pacific/Auckland': 'Окленд',
  },
  askHour: (zone) => `В какое время (${zone})?`,
  hour: (hour) => `${hour}:00`,
  askDays: 'По каким дням?',
  postsAtOnce: 'Ваш ответ включит ежедневный пост.',
  days: { 'every-day': 'Каждый день', weekdays: 'По будням' },
  chosen: (channel) => ['Настраиваем расклад дня в ', { channel }, '.'],
};

export const spaceSettings: Translated<'spaceSettings'> = {
  boards: {
    public: line('По умолчанию обычные партии во всех каналах ', { bold: 'видны всем' }, '.'),
    private: line(
      'По умолчанию обычные партии во всех каналах ',
      { bold: 'видны только игроку' },
      '.',
    ),
  },
  ownChoiceWins: line('Личный выбор игрока в ', command('settings'), ' важнее.'),
  makeBoards: { public: 'По умолчанию видны всем', private: 'По умолчанию только игроку' },
  adminsOnly: line(
    'Это может только администратор всего сервера или рабочего пространства. Ваши личные настройки — в ',
    command('settings'),
    '.',
  ),
  unknown: line('Такой настройки нет. Попробуйте ', command('admin settings'), '.'),
};

export const welcome: Translated<'welcome'> = {
  hello: line(
    { bold: 'Привет, я «Юкон»' },
    ' — пасьянс, где можно ходить любой открытой картой. Играйте прямо здесь или научитесь за пять ходов.',
  ),
  inviteAdmins:
    'Администратор может включить расклад дня: одни карты для всех, чтобы соревноваться.',
  play: 'Играть',
  setUp: 'Настроить расклад дня',
};
