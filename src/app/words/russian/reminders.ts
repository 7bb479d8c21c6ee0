import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const reminders: Translated<'reminders'> = {
  start: 'Напоминать',
  stop: 'Не напоминать',
  play: 'Играть',
  goToChannel: 'Играть в канале',
  on: [
    { bold: 'Напоминания включены.' },
    ' Если вы ещё не сыграли расклад дня этого канала, я напомню в личных сообщениях, пока он открыт.',
  ],
  alreadyOn: [
    { bold: 'Напоминания уже включены.' },
    ' Они приходят, пока расклад дня открыт, если вы ещё не играли.',
  ],
  off: (channel) => [
    'Напоминания для ',
    { channel },
    ' выключены. Чтобы вернуть их, введите там ',
    command('remind'),
    '.',
  ],
  due: (channel, time) => ['Вас ждёт расклад дня в ', { channel }, '. Окончание: ', { time }, '.'],
  last: 'Если пропустите и этот, я перестану напоминать.',
};
