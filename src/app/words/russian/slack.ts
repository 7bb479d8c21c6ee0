import { command } from '../parts.ts';
import type { Translated } from '../translation.ts';

export const slack: Translated<'slack'> = {
  unknownName: 'Игрок',
  sentToDm: 'Отправлено вам в личные сообщения.',
  openDm: 'Открыть',
  pictureIsOld: '⏳ Картинка устарела. См. текст.',
  oldPictureAlt: 'Одна из прошлых позиций',
  install: {
    ready: 'Yukon готов к игре',
    firstStep: ['Вернитесь в Slack и введите ', command('new'), '.'],
    failed: 'Yukon не добавлен',
    whyFailed: 'Запрос был отменён, шёл слишком долго или не удался.',
    tryAgain: 'Попробовать снова',
  },
};
