import { cardLabel } from '../notation.ts';
import type { Translated } from '../translation.ts';
import { AND, moves } from './grammar.ts';

export const assistance: Translated<'assistance'> = {
  hint: 'Подсказка:',
  runnerUp: 'Другой вариант слабее:',
  betterChance: (chance, other, otherChance) =>
    `С этим ходом ваши шансы — ${chance}%, а с ${other} — ${otherChance}%.`,
  peeked: 'Здесь мне пришлось подсмотреть закрытые карты, чтобы выиграть наверняка.',
  peekedFirst: 'Чтобы выбрать первый ход, мне пришлось подсмотреть закрытые карты.',
  leadUp: (first, more) => [
    'Сначала ',
    first,
    ...more.map((move) => `, затем ${move}`),
    ', и тогда ',
  ],
  carries: (card, rider) => `${cardLabel(card)} переносится вместе с ${cardLabel(rider)}.`,
  merits: {
    'safe-home': (move) => [move, ' — без риска: эта карта больше не понадобится.'],
    finishes: (move) => [move, ' открывает всем картам путь в дом.'],
    'turns-card': (move, column) => [move, ` открывает карту в столбце ${column}.`],
    'makes-room': (move, column, king) => [
      move,
      ` освобождает столбец ${column} для ${king === undefined ? 'короля' : cardLabel(king)}.`,
    ],
    empties: (move, column) => [move, ` освобождает столбец ${column}.`],
    'frees-for-home': (move, card) => [move, ` открывает для ${cardLabel(card)} путь в дом.`],
    'frees-host': (move, card, guest) => [
      move,
      ` освобождает ${cardLabel(card)}, и туда можно положить ${cardLabel(guest)}.`,
    ],
    prepares: (move, card) => [move, ` расчищает путь для ${cardLabel(card)}.`],
    uncovers: (move, card) => [move, ` освобождает ${cardLabel(card)}.`],
  },
  flaws: {
    'still-needed': (move, guest) =>
      `${move} убирает карту, на которую можно было бы положить ${guest === undefined ? 'одну из закрытых' : cardLabel(guest)}.`,
    blocks: (move, card) => `${move} оставляет ${cardLabel(card)} без хода.`,
    strands: (move, card) => `После ${move} карту ${cardLabel(card)} уже нельзя было сдвинуть.`,
    buries: (move, card) => `${move} заваливает ${cardLabel(card)}, а этой карте пора в дом.`,
    'fills-column': (move) => `${move} занимает столбец, нужный другому королю.`,
  },
  noHint: {
    lost: 'Из этой позиции пасьянс не сойдётся.',
    unknown: 'Мне не хватило времени понять, сойдётся ли пасьянс.',
  },
  rewindOffer: '«Отмотать» вернёт к последней позиции, где победа точно возможна.',
  rewound: (count) =>
    `${count > 0 ? `Вернулись на ${moves(count)} назад. ` : ''}Отсюда можно выиграть.`,
  wentBack: (count) => `Вернулись на ${moves(count)} назад. Попробуйте иначе!`,

  playOut: 'Пусть доиграет тренер',
  playedOut: (count) => `Тренер доиграл за вас: ${moves(count)}.`,
  handedBack: (count) => `Тренер сделал ${moves(count)} и больше не уверен в победе. Дальше — вы.`,
  noPlayOut: 'Сейчас тренер не может доиграть. Попробуйте чуть позже.',

  practice: {
    fact: 'тренировка',
    end: 'Закончить тренировку',
    began: 'Это тренировка. Победа в любом случае остаётся за вами.',
    won: (count) => `Тренировка выиграна за ${moves(count)}. Ваш результат прежний.`,
    ended: 'Тренировка окончена. Ваш результат прежний.',
  },
};

export const review: Translated<'review'> = {
  heading: 'Разбор',
  moveOf: (number, total) => `Ход ${number} из ${total}`,
  busy: 'Сейчас не удалось разобрать эту партию. Попробуйте чуть позже.',
  tooSoon: 'Разбор доступен, когда партия окончена или зашла в тупик. А пока есть «Подсказка».',
  accuracy: (percent) => `Точность: ${percent}%.`,
  noAccuracy: 'Выбора не было, оценивать нечего.',
  noMistakes: 'Все ходы были разумными.',
  noClearMistake: 'Явных ошибок не было.',
  slips: (named, more) =>
    `Остальное ушло на неточности: ${AND.format([...named.map(({ number, before, after }) => `ход ${number} (с ${before}% до ${after}%)`), ...(more > 0 ? [`ещё ${more}`] : [])])}.`,
  hindsight: {
    secret: 'Можно ли было выиграть, станет видно в конце дня.',
    'lost-from-start': 'Этот расклад не сходился с самого начала. Ваши ходы ни при чём.',
    'still-winnable': 'Эту партию ещё можно было выиграть.',
    undecided: 'Мне не хватило времени понять, до какого хода можно было выиграть.',
    'lost-at': (number) => `Выиграть можно было до хода ${number}.`,
    'lost-by': (number) => `Партия проиграна не позже хода ${number}, точнее сказать не могу.`,
  },
  mistake: (number, played, before, after) => [
    { bold: `Ход ${number}, ${played}, — ошибка:` },
    ` шансы упали с ${before}% до ${after}%.`,
  ],
  slip: (number, played, before, after) => [
    { bold: `Ход ${number}, ${played}, — неточность:` },
    ` шансы упали с ${before}% до ${after}%.`,
  ],
  thenTurned: (cards, left) => `После открытия ${AND.format(cards.map(cardLabel))} стало ${left}%.`,
  lowPoint: (number, played, before) => [
    { bold: `Ход ${number}, ${played}, — самый трудный момент:` },
    ` шансы были ${before}%.`,
  ],
  better: 'Лучше:',
  unluckyCard: (number, played, cards, before, after) => [
    { bold: `Ход ${number}, ${played}, — не повезло:` },
    ` ход разумный, но он открыл ${AND.format(cards.map(cardLabel))}. Шансы упали с ${before}% до ${after}%.`,
  ],
  punished: (number, played) => [
    { bold: `Ход ${number}, ${played}, — не повезло:` },
    ' ход разумный, но карты легли неудачно.',
  ],
  turnedUp: (cards) => `Он открыл ${AND.format(cards.map(cardLabel))}.`,
  wouldHaveWon: 'Выигрывал этот ход:',
  lastChance: (number, played, better) => [
    { bold: `До хода ${number}, ${played}, можно было выиграть.` },
    ` При этих картах к победе ведёт ${better}.`,
  ],
  stoppedEarly: (better) => [
    { bold: 'Здесь вы остановились.' },
    ` При этих картах к победе ведёт ${better}.`,
  ],
  showMe: 'Показать',
  line: (line) => `${line.join(', затем ')}.`,
  turnsUp: (cards) => `Так открываем ${AND.format(cards.map(cardLabel))}.`,
  countsAsHelp: 'Если играть дальше, партия получит отметку «с подсказкой».',
  isPractice: 'Игра отсюда — тренировка, результат не изменится.',
  alreadyLost: 'При этих картах партия к тому моменту уже была проиграна.',
  labels: {
    mistake: (number) => `Ход ${number}: ошибка`,
    slip: (number) => `Ход ${number}: неточность`,
    lowPoint: (number) => `Ход ${number}: минимум шансов`,
    badLuck: (number) => `Ход ${number}: не повезло`,
    lastChance: (number) => `Ход ${number}: был шанс`,
    end: 'Где вы остановились',
  },
  chart: 'Шансы на победу',
  legend: { mistake: 'Ошибка', 'bad-luck': 'Не повезло', played: 'Ваш ход', better: 'Лучше' },
  winningMove: 'Ход к победе',

  stepping: { previous: 'Предыдущий ход', next: 'Следующий ход', best: 'Лучшие ходы' },
  ownMove: (move, percent) => `Ваш ход: ${move} (${percent}%).`,
  helpedMove: (move, percent) => `Ход тренера: ${move} (${percent}%).`,
  chartInWords: (start, later) =>
    `Шансы на победу: ${[`${start}% при раздаче`, ...later.map(({ move, percent }) => `${percent}% после хода ${move}`)].join(', ')}.`,
};
