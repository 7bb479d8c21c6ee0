import { joinParts } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { cards, inMoves, moves, people } from './grammar.ts';

export const table: Translated<'table'> = {
  title: 'Общий стол',
  wonBanner: 'Мы выиграли!',
  setUp: (starter) => [starter, ' зовёт за стол. Ходить могут все!'],
  lastMover: (mover) => ['Последний ход: ', mover, '. Следующий может сделать кто угодно.'],
  did: {
    undo: (who) => [who, ' отменяет ход.'],
    restart: (who) => [who, ' начинает партию заново.'],
    rewind: (who) => [who, ' отматывает партию назад.'],
    help: (who) => [who, ' просит подсказку.'],
  },
  won: (count, par, assisted) => [
    { bold: 'Вы выиграли вместе' },
    ` ${inMoves(count, par, assisted)}!`,
  ],
  ended: (home) => `Стол закрыт, в доме ${cards(home)}.`,
  credits: (players, others) => [
    ...joinParts(
      players.map((player) => [player.name, ` — ${moves(player.moves)}`]),
      ', ',
    ),
    ...(others > 0 ? [` и ещё ${people(others)}`] : []),
  ],
  moreCredits: 'Также за столом',
  noMoreCredits: 'Больше никого не было.',
  moved: 'Общий стол переехал в другое сообщение.',
  tooLate: 'Вас чуть-чуть опередили, и ваш ход не сделан. Поле уже обновлено: попробуйте ещё раз!',
  done: 'Готово. Стол обновлён.',
  alreadyHere: 'В этом канале уже есть стол. Вот он.',
  noDeal: 'Не удалось найти решаемый расклад. Попробуйте чуть позже.',
  typedElsewhere:
    'Введённые ходы идут в вашу собственную партию. Чтобы играть за общим столом, нажмите «Сесть за стол».',
};
