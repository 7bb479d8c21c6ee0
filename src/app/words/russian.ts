import { targetOf } from '../../engine/board.ts';
import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import type { Line, Part } from '../contract/view.ts';
import { dateWriter } from './dates.ts';
import { cardLabel, listParts, moveWriter, quote } from './notation.ts';
import { command, joinParts, line } from './parts.ts';
import { type ProblemSentences, sentenceFor } from './problem-sentences.ts';
import type { Champions, Ending, When } from './subjects.ts';
import type { Translation } from './translation.ts';

// A deal is a "расклад", a game a "партия", a board the "поле" and par the "норма".
// The past tense shows gender, so sentences about a player use a noun or the present tense.

const AND = new Intl.ListFormat('ru', { type: 'conjunction' });
const OR = new Intl.ListFormat('ru', { type: 'disjunction' });
const PLURALS = new Intl.PluralRules('ru');

const RANKS =
  'туз двойка тройка четвёрка пятёрка шестёрка семёрка восьмёрка девятка десятка валет дама король'.split(
    ' ',
  );
/** The accusative, which follows "на". */
const TARGET_RANKS =
  'туза двойку тройку четвёрку пятёрку шестёрку семёрку восьмёрку девятку десятку валета даму короля'.split(
    ' ',
  );
const SUITS = { C: 'треф', D: 'бубен', H: 'червей', S: 'пик' };
const RULES = { yukon: 'Юкон', russian: 'Русский', alaska: 'Аляска' };
const DIFFICULTIES = { easy: 'лёгкий', medium: 'средний', hard: 'сложный' };
const WEEKDAYS = 'понедельникам вторникам средам четвергам пятницам субботам воскресеньям'.split(
  ' ',
);
const MARKS = {
  won: 'победа',
  assisted: 'победа с подсказкой',
  lost: 'поражение',
  playing: 'в игре',
  skipped: 'пропуск',
};
const FITTING_CARD = {
  yukon: 'карту другого цвета на единицу старше',
  russian: 'карту той же масти на единицу старше',
  alaska: 'карту той же масти на единицу старше или младше',
};

const moveLabel = moveWriter('дом', 'пусто');
const figure = (amount: number): string => amount.toLocaleString('ru');
const quoted = (text: string): string => quote(text, '«', '»');

/** From a noun's forms after 1, 2 and 5. A fraction takes the second. */
function counter(one: string, few: string, many: string): (amount: number) => string {
  const forms: Partial<Record<Intl.LDMLPluralRule, string>> = { one, many };
  return (amount) => `${figure(amount)} ${forms[PLURALS.select(amount)] ?? few}`;
}

const moves = counter('ход', 'хода', 'ходов');
const movesGenitive = counter('хода', 'ходов', 'ходов');
const cards = counter('карта', 'карты', 'карт');
const cardsGenitive = counter('карты', 'карт', 'карт');
const days = counter('день', 'дня', 'дней');
const hours = counter('час', 'часа', 'часов');
const minutesAccusative = counter('минуту', 'минуты', 'минут');
const points = counter('очко', 'очка', 'очков');
const wins = counter('победа', 'победы', 'побед');
const people = counter('игрок', 'игрока', 'игроков');
const peopleGenitive = counter('игрока', 'игроков', 'игроков');
const signsGenitive = counter('символа', 'символов', 'символов');
const lastGames = counter('последнюю партию', 'последние партии', 'последних партий');
const bestDays = counter('лучший день', 'лучших дня', 'лучших дней');

const shortDate = dateWriter('ru', { weekday: 'short', day: 'numeric', month: 'short' });
const tinyDate = dateWriter('ru', { day: 'numeric', month: 'short' });
/** For sentences, where an abbreviation's dot would meet the full stop. */
const longDate = dateWriter('ru', { day: 'numeric', month: 'long' });
const month = dateWriter('ru', { month: 'long', year: 'numeric' });

function spoken(card: Card, ranks = RANKS): string {
  return `${ranks[rankOf(card) - 1] ?? ''} ${SUITS[suitOf(card)]}`;
}

const spokenList = (all: readonly Card[]): string => AND.format(all.map((card) => spoken(card)));

function inMoves(count: number, par: number | undefined, assisted: boolean): string {
  const notes = [
    ...(par === undefined ? [] : [`норма ${par}`]),
    ...(assisted ? ['с подсказкой'] : []),
  ];
  return `за ${moves(count)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

function ended({ how, score }: Ending): string {
  if (how === 'gave-up') return `партия сдана, в доме ${cards(score)}`;
  return `победа ${inMoves(score, undefined, how === 'assisted')}`;
}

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

const EXAMPLE_MOVE = command('move', { moves: '7h 8s' });
const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9:00 или 21:30' };

const SENTENCES: ProblemSentences = {
  'too-long': ({ limit }) => `Слишком длинно: нужно не больше ${signsGenitive(limit)}.`,
  'unknown-command': ({ typed }) => [
    `Не знаю команды ${quoted(typed)}. `,
    command('help'),
    ' покажет, что я умею.',
  ],
  'unknown-admin-command': ({ commands }) => [
    'Попробуйте ',
    ...listParts(
      OR,
      commands.map((one) => ({ command: one })),
    ),
    '.',
  ],
  misspelt: ({ typed, guess }) => [
    `Не понимаю ${quoted(typed)}. Может быть, `,
    { command: guess },
    '?',
  ],
  'is-a-button': () => ['Это кнопка под вашим полем. Его покажет ', command('board'), '.'],
  'missing-option': ({ option }) => {
    const example = EXAMPLES[option];
    return `Укажите параметр ${quoted(option)}${example ? `, например ${example}` : ''}.`;
  },
  'bad-choice': ({ typed, option, choices }) =>
    `Для ${quoted(option)} подходит ${OR.format(choices)}, но не ${quoted(typed)}.`,
  'unknown-option': ({ typed, choices }) =>
    `${quoted(typed)} здесь не подходит. Попробуйте ${OR.format(choices)}.`,
  'takes-no-options': ({ typed, command: name }) => [
    `${quoted(typed)} здесь не подходит. Попробуйте просто `,
    command(name),
    '.',
  ],
  'schedule-needs-admin': ({ typed }) => [
    `${quoted(typed)} здесь не подходит. Попробуйте просто `,
    command('daily'),
    '. Чтобы задать расписание, начните с /yukon admin.',
  ],
  'bad-user': ({ typed }) =>
    `Не знаю, кто это: ${quoted(typed)}. Введите @ и выберите одного человека из списка.`,
  'bad-role': ({ typed }) =>
    `Не могу упомянуть ${quoted(typed)}. Введите @ и выберите роль или группу из списка.`,
  'bad-deal': ({ typed, maxDigits }) =>
    `${quoted(typed)} — не номер расклада. Введите целое число от 1, не длиннее ${signsGenitive(maxDigits)}, или выберите easy, medium, hard или any.`,
  'misspelt-deal': ({ typed, guess }) => [
    `${quoted(typed)} — не номер расклада. Может быть, `,
    { command: guess },
    '?',
  ],
  'unsupported-deal': ({ typed }) =>
    `Не могу раздать ${quoted(typed)}: расклады «ms» из PySolFC от ${figure(32_000)} и выше не поддерживаются. Без «ms» этот номер даст другие карты.`,

  'bad-time': ({ typed }) => `${quoted(typed)} не похоже на время. Попробуйте 9:00 или 21:30.`,
  'bad-days': ({ typed }) =>
    `${quoted(typed)} не похоже на дни недели. Напишите по-английски: weekdays, every day или mon, wed, fri.`,
  'unknown-zone': ({ typed }) =>
    `Не знаю часового пояса ${quoted(typed)}. Укажите крупный город по-английски, например Moscow, или UTC+3.`,
  'zone-or-rules': ({ typed }) =>
    `${quoted(typed)} — это часовой пояс или правила? Напишите ${quoted(`${typed} time`)} или ${quoted(`${typed} rules`)}.`,
  'misspelt-word': ({ typed, guess }) => `Не понимаю ${quoted(typed)}. Может быть, ${guess}?`,
  'given-twice': ({ first, second }) =>
    `Нельзя указать сразу ${quoted(first)} и ${quoted(second)}. Выберите одно.`,

  'unreadable-move': ({ typed }) => [
    `Не понимаю ${quoted(typed)}. Попробуйте так: `,
    EXAMPLE_MOVE,
    '.',
  ],
  'no-move-named': () => ['Назовите карту и куда её положить, например ', EXAMPLE_MOVE, '.'],
  'card-first': () => 'Сначала назовите карту, потом куда её положить: 7 червей на 8 пик.',
  'no-move-fits': () => 'Такого хода нет. Назовите карты с мастями: 7 червей на 8 пик.',
  'several-moves-fit': ({ board, moves: fitting }) =>
    `Какой именно ход: ${OR.format(fitting.map((move) => moveLabel(board, move)))}?`,
  'all-home': () => 'Эти карты уже в доме.',
  'no-such-column': ({ columns }) => `Столбцы пронумерованы от 1 до ${columns}.`,
  'no-empty-column': () => 'Пустых столбцов нет.',
  'no-empty-column-or-king': () => 'Пустых столбцов нет, да и занять такой может только король.',
  'in-line': ({ ordinal, problem }) => [
    `Ни один ход не сделан. Ход ${ordinal}: `,
    ...sentenceFor(SENTENCES, problem),
  ],

  'already-home': ({ card }) => `${cardLabel(card)} уже в доме, а оттуда карты не возвращаются.`,
  'not-face-up': ({ card }) => `Карта ${cardLabel(card)} ещё не открыта.`,
  covered: ({ card }) => `На ${cardLabel(card)} лежат другие карты, а в дом идёт только свободная.`,
  'out-of-turn': ({ card, next }) =>
    `${cardLabel(card)} в дом ещё рано. Масть собирают с туза, и сейчас очередь ${cardLabel(next)}.`,
  'same-column': ({ card }) => `${cardLabel(card)} нельзя переложить внутри своего столбца.`,
  'king-only': ({ card }) =>
    `В пустой столбец можно положить только короля, а не ${cardLabel(card)}.`,
  'no-fit': ({ card, target, rules }) =>
    `${cardLabel(card)} нельзя положить на ${cardLabel(target)}: только на ${FITTING_CARD[rules]}.`,
  'target-covered': ({ target }) =>
    `На ${cardLabel(target)} лежат другие карты, а класть можно только на свободную.`,
  'target-face-down': () => 'Следующая карта в этом столбце ещё не открыта.',
  'no-move': ({ card, needs, hosts }) => {
    const wording = {
      host: `${OR.format(hosts.map(cardLabel))} в другом столбце`,
      column: 'целый столбец',
      uncovering: 'саму карту, чтобы убрать её в дом',
    };
    return `У ${cardLabel(card)} нет хода. Нужно освободить ${needs.map((need) => wording[need]).join(' либо ')}.`;
  },
  'heads-column': ({ card }) => `У ${cardLabel(card)} нет хода: эта карта и так в начале столбца.`,
};

export const russian: Translation = {
  tag: 'ru',
  name: 'Русский',

  assistance: {
    hint: 'Подсказка:',
    runnerUp: 'Другой вариант слабее:',
    betterChance: (chance, other, otherChance) =>
      `С этим ходом ваши шансы — ${chance}%, а с ${other} — ${otherChance}%.`,
    sameChance: (chance, other) => `Ваши шансы — ${chance}%, и ход ${other} примерно так же хорош.`,
    peeked: 'Здесь мне пришлось подсмотреть закрытые карты, чтобы выиграть наверняка.',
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
  },

  board: {
    rules: RULES,
    someone: 'Кто-то',
    deal: (rules, number) =>
      rules === 'yukon' ? `Расклад ${number}` : `Расклад ${number} (${RULES[rules]})`,
    shortDeal: (rules, number) => `${rules === 'yukon' ? 'Расклад' : RULES[rules]} ${number}`,
    winnable: (difficulty) => `решаемый, ${DIFFICULTIES[difficulty]}`,
    par: (par) => `норма ${par}`,
    moves,
    assisted: 'с подсказкой',
    lastMove: (move) => `Последний ход: ${move}`,
    turned: (turned) => `открыто: ${turned}`,
    wentHome: (gone) => `в дом: ${gone}`,
    manyWentHome: (count) => `в дом: ${cards(count)}`,
    cousinRule: {
      russian: `Здесь кладут на ${FITTING_CARD.russian}.`,
      alaska: `Здесь кладут на ${FITTING_CARD.alaska}.`,
    },
    deadEnd: {
      'no-moves': 'Ходов больше нет.',
      circles: 'Остались только ходы по кругу.',
      'no-progress': 'Ни один ход уже не откроет карту и не уберёт её в дом.',
    },
    wayOut: 'Отмените ход или выберите другой вариант ниже.',
    noWayOut: 'Этот расклад не сходится.',
    youWon: (count, par, assisted) => [
      { bold: 'Вы выиграли' },
      ` ${inMoves(count, par, assisted)}!`,
    ],
    wonBanner: 'Победа!',
    outOfDate: 'То поле устарело, поэтому ход не сделан. Вот актуальное.',
    cameBack: 'С возвращением в эту партию.',
    spokenButton: (move, column, turnsCard) =>
      `${move}, столбец ${column}${turnsCard ? ', откроет карту' : ''}`,
    text: {
      home: 'Дом:',
      allHome: 'все 52 карты',
      noneHome: 'пока пусто',
      hidden: (count) => `(закрыто ${count})`,
      empty: 'пусто',
    },
    alt: {
      home: (tops) =>
        `Дом: ${tops.join(', ') || 'пусто'}. Свободная карта в столбце названа последней.`,
      column: (number, hidden, shown) => {
        const all = [...(hidden > 0 ? [`закрыто ${hidden}`] : []), ...shown];
        return `Столбец ${number}: ${all.join(', ') || 'пусто'}.`;
      },
    },
  },

  buttons: {
    undo: 'Отменить',
    redo: 'Вернуть',
    hint: 'Подсказка',
    more: 'Ещё',
    back: 'Назад',
    cancel: 'Отмена',
    finish: 'Собрать',
    restart: 'Заново',
    giveUp: 'Сдаться',
    playOn: 'Играть дальше',
    rewind: 'Отмотать',
    review: 'Разбор',
    playFromHere: 'Играть отсюда',
    newGame: 'Новая партия',
    newDeal: 'Новый расклад',
    dealAnyway: 'Всё равно раздать',
    playThisDeal: 'Сыграть этот расклад',
    previousGame: 'Прошлая партия',
    myGames: 'Мои партии',
    settings: 'Настройки',
    help: 'Справка',
    challenge: 'Бросить вызов',
    takeChallenge: 'Принять вызов',
    replay: 'Повтор',
    postToChannel: 'Отправить в канал',
    share: 'Поделиться',
    leaderboard: 'Рейтинг',
    todaysDaily: 'Расклад дня',
    casualGame: 'Обычная партия',
    newCasualGame: 'Новая обычная партия',
    endTable: 'Закрыть стол',
    newTable: 'Новый стол',
    joinTable: 'Сесть за стол',
    myOwnGame: 'Моя партия',
    whoElse: 'Кто ещё играл?',
  },

  cards: {
    label: cardLabel,
    spoken: (card) => spoken(card),
    move: moveLabel,
    spokenMove: (board, move) => {
      const target = targetOf(board, move);
      if (target !== undefined) return `${spoken(move.card)} на ${spoken(target, TARGET_RANKS)}`;
      return `${spoken(move.card)} ${move.to === 'home' ? 'в дом' : 'в пустой столбец'}`;
    },
  },

  casual: {
    gaveUp: (home) => `Вы сдались, в доме ${cards(home)}. «Разбор» покажет, где всё решилось.`,
    moved: (user) => [{ user }, ' продолжает партию в другом сообщении.'],
    leftAside: (user) => [{ user }, ': эта партия отложена.'],
    unproved: 'Мне не хватило времени проверить этот расклад, так что он может не сойтись.',
    alreadyDealt: 'То поле устарело. Вот ваша текущая партия.',
    pressAgain:
      'Ваши партии видны только вам, поэтому игра продолжится здесь. Нажмите ту же кнопку ещё раз.',
    setAside: 'Недоигранная партия отложена. Её вернёт кнопка «Прошлая партия».',
    wouldDrop: (kept, deal, count) => [
      `Я храню ${lastGames(kept)}, и самая старая не доиграна: `,
      { bold: deal },
      `, ${moves(count)}. Новая партия её удалит. Продолжить?`,
    ],
    nothingChanged: 'Ничего не изменилось.',
    noLongerKept: line('Эта партия больше не хранится. ', command('new'), ' раздаст новую.'),
    notYours: 'Это не ваше поле, но вы можете начать свою партию.',
    tryItYourself: (user, number) => [
      'Здесь играет ',
      { user },
      `. Хотите тоже попробовать расклад ${number}?`,
    ],
    list: {
      heading: 'Ваши партии',
      untouched: 'ходов ещё нет',
      playing: (count) => `в игре, ${moves(count)}`,
      ended,
    },
    challenge: {
      invitation: (deal, user, ending) => [
        { bold: `${deal}: ` },
        { user },
        ` — ${ended(ending)}. Сможете лучше?`,
      ],
      result: (rival, ending) => [{ bold: 'Вызов: ' }, rival, ` — ${ended(ending)}.`],
      target: ({ how, score }) => [
        { bold: 'Вызов: ' },
        how === 'gave-up'
          ? `уберите в дом больше ${cardsGenitive(score)}.`
          : `превзойдите победу ${inMoves(score, undefined, how === 'assisted')}.`,
      ],
      verdict: { better: 'Ваш результат лучше!', worse: 'Обойти не удалось.', tie: 'Ничья.' },
      yourOwn: 'Это ваш собственный вызов. Пусть его примут другие!',
      alreadyTaken: 'Вы уже приняли этот вызов. Вот ваша партия.',
      askToPost: 'Ваши партии видны только вам. Показать всем вызов на этот расклад?',
    },
  },

  commands: {
    yukon: 'Разложить пасьянс «Юкон»',
    admin: 'Управлять раскладом дня в этом канале',
    descriptions: {
      new: 'Начать новую партию',
      move: 'Ввести один или несколько ходов',
      board: 'Снова показать вашу партию здесь',
      open: 'Перетаскивать карты в браузере',
      games: 'Вернуться к одной из десяти последних партий',
      daily: 'Сыграть расклад дня этого канала',
      remind: 'Получать напоминание, если расклад дня не сыгран',
      leaderboard: 'Посмотреть рейтинг этого канала',
      stats: 'Посмотреть свои победы и серии',
      table: 'Сыграть всем каналом за одним столом',
      settings: 'Настроить вид и ход своих партий',
      learn: 'Научиться играть за пять ходов',
      help: 'Узнать правила и как выигрывать',
      forget: 'Удалить все данные о вас',
      'admin daily': 'Публиковать расклад в этом канале каждый день',
      'admin status': 'Узнать, когда выйдет следующий расклад',
      'admin stop': 'Выключить ежедневный пост',
      'admin remove': 'Убрать один результат из рейтинга или вернуть его',
      'admin exclude': 'Исключить игрока из рейтинга или вернуть обратно',
      'admin settings': 'Выбрать настройки по умолчанию для этого сервера',
    },
    options: {
      deal: 'Номер расклада, чтобы сыграть именно эти карты',
      difficulty: 'Сложность решаемого расклада; «Любой» — просто перетасовать',
      'daily difficulty':
        'Сложность раскладов; «По нарастающей» — от лёгкого к сложному каждую неделю',
      rules: '«Юкон» или его разновидность',
      moves: 'Например, 7 червей на 8 пик или 7h 8s, as',
      boards: 'Кому видны обычные партии, если игрок не выбрал иначе',
      period: 'За какие дни',
      time: 'Например, 9:00 или 21:30',
      zone: 'Например, Moscow или UTC+3',
      days: 'По-английски, например weekdays, every day или mon wed fri',
      hints: 'Разрешены ли подсказки в зачётной игре',
      role: 'Кого упоминать в каждом новом посте',
      player: 'Какой игрок',
      day: 'Например, yesterday, Friday или 2027-01-04. Если не указать — последний результат',
      action: 'Выберите «Отменить», чтобы вернуть как было',
    },
    choices: {
      ...RULES,
      easy: 'Лёгкий',
      medium: 'Средний',
      hard: 'Сложный',
      any: 'Любой',
      climbing: 'По нарастающей',
      today: 'Сегодня',
      yesterday: 'Вчера',
      week: 'Эта неделя',
      'last-week': 'Прошлая неделя',
      month: 'Этот месяц',
      all: 'За всё время',
      public: 'Видны всем',
      private: 'Видны только игроку',
      on: 'Включены',
      off: 'Выключены',
      remove: 'Убрать',
      exclude: 'Исключить',
      undo: 'Отменить',
    },
  },

  daily: {
    heading: (date) => `Расклад дня · ${shortDate(date)}`,
    title: (date) => `Расклад дня ${tinyDate(date)}`,
    gaveUp: (home) => `Вы сдались, в доме ${cards(home)}.`,
    gaveUpAfterBetter: (home) =>
      `Вы сдались. В зачёт идёт ваш лучший результат: ${cards(home)} в доме.`,
    againstCoach: (overPar) => {
      if (overPar === 0) return 'Вы сыграли вровень с тренером.';
      return overPar < 0
        ? `Вы обошли тренера на ${moves(-overPar)}!`
        : `У тренера вышло на ${moves(overPar)} меньше.`;
    },
    channelAverage: (count) => `Здесь выигрывают в среднем за ${moves(count)}.`,
    place: ({ place, players, isShared }) =>
      `Пока ${isShared ? 'делите ' : ''}${figure(place)}-е место из ${figure(players)}`,
    points,
    streak: (count) => `серия: ${days(count)}`,
    struck: 'Администратор убрал этот результат из рейтинга.',
    closed: (deal) => `Этот день завершён. Это был расклад ${deal}.`,
    closedUnranked: (deal) =>
      `Этот день завершён, дальше игра идёт вне зачёта. Это был расклад ${deal}.`,
    unranked: 'Зачётная попытка сегодня уже была, так что эта партия вне зачёта.',
    closes: (time) => ['Конец дня: ', { time }, '.'],
    howItRanks: (time) => [
      'Чем меньше ходов, тем лучше; отменённые тоже считаются. Окончание: ',
      { time },
      '.',
    ],
    moved: 'Ваш расклад дня переехал в другое сообщение.',
    notYours: line('Это не ваше поле. Своё можно открыть командой ', command('daily'), '.'),
    noDeal: 'Не удалось подготовить сегодняшний расклад. Попробуйте чуть позже.',
    damaged: line(
      'Не могу прочитать расклад дня этого канала, поэтому он пока закрыт. Администратор может починить его командой ',
      command('admin daily'),
      '. Обычные партии работают.',
    ),
    playThereFirst: line('Сначала введите ', command('daily'), ' в том канале.'),
    replayWaits: (time) => ['Повтор выдал бы решение, поэтому он ждёт конца дня: ', { time }, '.'],
    replay: (user, date) => [
      { bold: 'Повтор: ' },
      { user },
      ` выигрывает расклад дня за ${longDate(date)}.`,
    ],
    unrankedReplay: (user, date) => [
      { bold: 'Повтор: ' },
      { user },
      ` решает расклад за ${longDate(date)} на тренировке, вне зачёта.`,
    ],
  },

  discord: { onItsWay: 'Уже несу…', boardUpdated: 'Поле выше обновлено.' },

  forget: {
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
  },

  general: {
    tooFast: 'Я за вами не успеваю. Подождите несколько секунд и продолжайте.',
    busy: 'Сейчас у меня слишком много дел, и ничего не вышло. Попробуйте чуть позже.',
    unknownButton: line('Не знаю такой кнопки. ', command('board'), ' покажет вашу партию.'),
    adminsOnly: line(
      'Это могут только те, кто управляет каналом. А играть в ',
      command('daily'),
      ' могут все.',
    ),
    posted: 'Отправлено в канал.',
    alreadyPosted: 'Это уже отправляется в канал.',
    cannotPost: 'Не могу писать в тот канал. Пригласите меня и попробуйте снова.',
    unreadable:
      'Не могу прочитать часть сохранённых данных и оставляю их как есть. Сообщите, пожалуйста, владельцу бота.',
    storeFailed: line(
      'Извините, хранилище сейчас недоступно. Ваша партия цела. Попробуйте чуть позже или проверьте её командой ',
      command('board'),
      '.',
    ),
    failed: line(
      'Извините, что-то пошло не так. Ваша партия цела. Попробуйте чуть позже или проверьте её командой ',
      command('board'),
      '.',
    ),
  },

  help: {
    lesson: [
      [{ bold: 'Юкон' }, ': соберите в доме все масти от туза до короля.'],
      [
        '• Любую открытую карту со всем, что на ней, кладут на свободную карту другого цвета на единицу старше.',
      ],
      ['• В пустой столбец идёт только король. Из дома карты не берут.'],
      [{ bold: 'Тактика' }, ': сначала открывайте карты. Освобождайте столбец, когда есть король.'],
      [
        { bold: 'Метки' },
        ': у зелёной карты есть ход, ⭐ открывает карту. Подсказки видны в результате.',
      ],
      [
        { bold: 'Варианты' },
        ': в «Русском» кладут в масть по убыванию, в «Аляске» — в обе стороны.',
      ],
      ['Норма — моё число ходов без подглядывания. Её можно побить.'],
      [{ bold: 'Ход' }, ': нажмите кнопку или введите ', EXAMPLE_MOVE, '.'],
      [
        'Попробуйте ',
        command('new', { difficulty: 'easy' }),
        ' или ',
        command('new', { rules: 'alaska' }),
        '.',
      ],
    ],
    showMore: 'Подробнее',
    more: [
      [{ bold: 'На картинке' }],
      ['• J — валет, Q — дама, K — король, A — туз.'],
      ['• Зелёная с ▸: у карты есть ход.'],
      ['• Золотая рамка: последний ход.'],
      ['• Звезда: карта только что открылась.'],
      ['• Синяя со стрелкой: подсказка.'],
      ['• Розовая в разборе: ваш ход.'],
      [{ bold: 'На кнопке' }],
      ['3️⃣ 7♥ → 8♠ ⭐ кладёт 7♥ из столбца 3 на 8♠ и открывает карту. Подсказанный ход — зелёный.'],
      [{ bold: 'Варианты' }],
      ['• «Русский»: кладут на карту той же масти на единицу старше.'],
      ['• «Аляска»: старше или младше.'],
      [{ bold: 'Ещё советы' }],
      ['• Смотрите вглубь столбцов.'],
      ['• Не спешите убирать карты в дом.'],
      ['• Не заваливайте тузы.'],
    ],
  },

  home: {
    dailies: 'Расклады дня',
    noDailies: 'В каждом канале свой расклад дня. Выберите канал ниже и присоединяйтесь.',
    ownDaily: 'Только вы',
    today: { unplayed: 'ещё не сыгран', playing: 'в игре', won: 'победа', 'gave-up': 'вы сдались' },
    streak: (count) => `серия: ${days(count)}`,
    openDaily: (number) => `Открыть расклад дня ${number}`,
    pickDaily: 'Расклад дня в канале',
  },

  language: {
    title: 'Язык',
    automatic: 'Автоматически',
    chooseOwn: 'На каком языке с вами говорить?',
    chooseForSpace: 'На каком языке вести ежедневный пост и общий стол?',
    ofSpace: (name) => ['Язык ежедневного поста и стола: ', { bold: name }],
  },

  league: {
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
  },

  lesson: {
    start: 'Как играть',
    heading: (step, steps, title) => `Шаг ${step} из ${steps}: ${title}`,
    steps: {
      fit: {
        title: 'Переложите карту',
        rule: 'Чтобы выиграть, уберите все карты в дом — четыре стопки сверху. Чтобы добраться до нужных карт, кладите карту на последнюю карту другого столбца. Та должна быть другого цвета и на единицу старше.',
        ask: 'Куда положить валета J♥? Нажмите на его ход.',
      },
      turn: {
        title: 'Откройте карту',
        rule: 'Закрытая карта открывается, когда на ней ничего не лежит. Такие ходы отмечены ⭐.',
        ask: 'Откройте карту в столбце 2.',
      },
      load: {
        title: 'Карта из глубины',
        rule: 'Ходить можно любой открытой картой, как бы глубоко она ни лежала. Всё, что на ней, переезжает вместе с ней, в каком бы порядке ни лежало.',
        ask: 'Переложите даму Q♦ из столбца 1 со всем, что на ней.',
      },
      king: {
        title: 'Короли',
        rule: 'В пустой столбец можно положить только короля.',
        ask: 'Займите столбец 4.',
      },
      home: {
        title: 'В дом',
        rule: 'Каждая масть идёт в дом по порядку, от туза до короля. Здесь все масти уже собраны до восьмёрки.',
        ask: 'Уберите в дом следующую карту.',
      },
    },
    notThisStep: (move) => `${move} — по правилам, но на этом шаге нужен другой ход.`,
    tryThis: (move) => ['Попробуйте ', { bold: move }, '.'],
    won: line({ bold: 'Победа!' }, ' Остальные карты ушли в дом сами.'),
    realGames: 'В настоящей партии можно делать любой ход с кнопки. Первым делом открывайте карты.',
    dailyIsIn: (channel) => ['За раскладом дня возвращайтесь в ', { channel }, '.'],
  },

  objections: {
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
  },

  questions: {
    'first-hint': {
      ask: 'С подсказкой эта попытка окажется ниже любой победы без подсказок. Продолжить?',
      yes: 'Показать подсказку',
    },
    'give-up-daily': {
      ask: 'Если сдаться, сегодняшняя попытка закончится, а для серии день будет пропущен. Продолжить?',
      yes: 'Да, сдаться',
    },
    'restart-table': { ask: 'Начать партию за столом заново для всех?', yes: 'Да, заново' },
    'end-table': { ask: 'Закрыть стол для всех?', yes: 'Да, закрыть' },
  },

  reading: {
    vocabulary: {
      ranks: {
        ...Object.fromEntries(
          RANKS.map((rank, index) => [index + 1, [rank, TARGET_RANKS[index] ?? rank]]),
        ),
        1: ['туз', 'туза', 'Т'],
        11: ['валет', 'валета', 'вальта', 'В'],
        12: ['дама', 'даму', 'Д'],
        13: ['король', 'короля', 'К'],
      },
      suits: {
        C: ['треф', 'трефы', 'крести', 'крестей', 'т'],
        D: ['бубён', 'бубны', 'буби', 'бубей', 'б'],
        H: ['червей', 'черви', 'червы', 'черв', 'ч'],
        S: ['пик', 'пики', 'п'],
      },
      home: ['дом', 'домой'],
      empty: ['пусто', 'пустой', 'пустую', 'пустое'],
      onto: ['на', 'в'],
      next: ['потом', 'затем', 'и'],
      filler: ['столбец', 'колонка', 'колонку', 'место', 'пожалуйста'],
    },
    problem: (problem) => sentenceFor(SENTENCES, problem),
  },

  remedies: {
    'add-to-channel': 'Я не вижу этот канал. Добавьте меня в него.',
    'allow-direct-messages': 'Разрешите личные сообщения от меня в настройках конфиденциальности.',
    reinstall:
      'Установите Yukon в это рабочее пространство заново, со всеми запрошенными разрешениями.',
    'grant-permissions':
      'В разделе «Настроить канал → Права доступа» разрешите мне просматривать канал, отправлять сообщения и прикреплять файлы. Для ветки нужно ещё право отправлять сообщения в ветках.',
    'reopen-thread': 'Откройте и разблокируйте эту ветку или выберите обычный канал.',
    'add-to-thread': 'Это приватная ветка. Упомяните меня в ней, чтобы добавить.',
    'invite-to-server':
      'На этом сервере есть мои команды, но нет меня. Пригласите меня по ссылке ниже.',
    'invite-to-channel': 'Добавьте меня в этот канал командой /invite @Yukon.',
    'invite-to-hidden-channel':
      'Добавьте меня в этот канал командой /invite @Yukon. В чужую личную переписку я писать не могу.',
    'allow-posting': 'Разрешите Yukon писать сюда: раздел Posting permissions в настройках канала.',
    'turn-on-messages-tab':
      'Включите Messages Tab в разделе App Home в настройках приложения Yukon.',
    'raise-message-limit':
      'Это рабочее пространство исчерпало лимит сообщений Slack. Попросите владельца увеличить его.',
  },

  reminders: {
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
    due: (channel, time) => [
      'Вас ждёт расклад дня в ',
      { channel },
      '. Окончание: ',
      { time },
      '.',
    ],
    last: 'Если пропустите и этот, я перестану напоминать.',
  },

  replay: {
    banner: 'Сошлось!',
    ofPlayer: (deal, user, ending) => [
      { bold: `Повтор · ${deal}: ` },
      { user },
      ` — ${ended(ending)}.`,
    ],
    ofTable: (deal, ending) => [{ bold: `Повтор · ${deal}: ` }, `общий стол — ${ended(ending)}.`],
    alt: (title, count) => `${title}: анимация от раздачи до победы за ${moves(count)}.`,
    notMade: 'Не удалось сделать анимацию. Попробуйте через минуту.',
  },

  review: {
    heading: 'Разбор',
    moveOf: (number, total) => `Ход ${number} из ${total}`,
    busy: 'Сейчас не удалось разобрать эту партию. Попробуйте чуть позже.',
    accuracy: (percent) => `Точность: ${percent}%.`,
    noAccuracy: 'Выбора не было, оценивать нечего.',
    noMistakes: 'Все ходы были разумными.',
    noClearMistake: 'Явных ошибок не было.',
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
    better: 'Лучше:',
    unluckyCard: (number, played, card, before, after) => [
      { bold: `Ход ${number}, ${played}, — не повезло:` },
      ` ход разумный, но открылась карта ${cardLabel(card)}. Шансы упали с ${before}% до ${after}%.`,
    ],
    punished: (number, played) => [
      { bold: `Ход ${number}, ${played}, — не повезло:` },
      ' ход разумный, но карты легли неудачно.',
    ],
    wouldHaveWon: 'Выигрывал этот ход:',
    lastChance: (number, played, better) => [
      { bold: `До хода ${number}, ${played}, можно было выиграть.` },
      ` При этих картах к победе ведёт ${better}.`,
    ],
    stoppedEarly: (better) => [
      { bold: 'Здесь вы остановились.' },
      ` При этих картах к победе ведёт ${better}.`,
    ],
    countsAsHelp: 'Если играть дальше, партия получит отметку «с подсказкой».',
    alreadyLost: 'При этих картах партия к тому моменту уже была проиграна.',
    labels: {
      mistake: (number) => `Ход ${number}: ошибка`,
      badLuck: (number) => `Ход ${number}: не повезло`,
      lastChance: (number) => `Ход ${number}: был шанс`,
      end: 'Где вы остановились',
    },
    chart: 'Шансы на победу',
    legend: { mistake: 'Ошибка', 'bad-luck': 'Не повезло', played: 'Ваш ход', better: 'Лучше' },
    winningMove: 'Ход к победе',
    chartInWords: (start, later) =>
      `Шансы на победу: ${[`${start}% при раздаче`, ...later.map(({ move, percent }) => `${percent}% после хода ${move}`)].join(', ')}.`,
  },

  settings: {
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
  },

  setup: {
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
  },

  slack: {
    unknownName: 'Игрок',
    sentToDm: 'Отправлено вам в личные сообщения.',
    openDm: 'Открыть',
    pictureIsCurrent: 'Картинка актуальна.',
    pictureIsOld: '⏳ Картинка устарела. См. текст.',
    oldPictureAlt: 'Одна из прошлых позиций',
    install: {
      ready: 'Yukon готов к игре',
      firstStep: ['Вернитесь в Slack и введите ', command('new'), '.'],
      failed: 'Yukon не добавлен',
      whyFailed: 'Запрос был отменён, шёл слишком долго или не удался.',
      tryAgain: 'Попробовать снова',
    },
  },

  spaceSettings: {
    boards: {
      public: line('По умолчанию обычные партии во всех каналах ', { bold: 'видны всем' }, '.'),
      private: line(
        'По умолчанию обычные партии во всех каналах ',
        { bold: 'видны только игроку' },
        '.',
      ),
    },
    ownChoiceWins: line(
      'Изменение действует со следующего расклада каждого игрока. Личный выбор в ',
      command('settings'),
      ' важнее.',
    ),
    makeBoards: { public: 'По умолчанию видны всем', private: 'По умолчанию только игроку' },
    adminsOnly: line(
      'Это может только администратор всего сервера или рабочего пространства. Ваши личные настройки — в ',
      command('settings'),
      '.',
    ),
    unknown: line('Такой настройки нет. Попробуйте ', command('admin settings'), '.'),
  },

  stats: {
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
      inWords: (rows) =>
        `Победы по сложности (без подсказок / все): ${rows.map(({ label, unassisted, all }) => `${label} ${unassisted} / ${all}`).join(' · ')}`,
    },
    accuracy: {
      title: 'Точность',
      value: (percent) => `${percent}%`,
      average: (percent, games) =>
        `Точность: ${percent}% за ${games === 1 ? 'последнюю партию' : lastGames(games)}`,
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
  },

  table: {
    title: 'Общий стол',
    wonBanner: 'Мы выиграли!',
    setUp: (starter) => [starter, ' зовёт за стол. Ходить могут все!'],
    lastMover: (mover) => ['Последний ход: ', mover, '. Следующий может сделать кто угодно.'],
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
    tooLate:
      'Вас чуть-чуть опередили, и ваш ход не сделан. Поле уже обновлено: попробуйте ещё раз!',
    done: 'Готово. Стол обновлён.',
    alreadyHere: 'В этом канале уже есть стол. Вот он.',
    noDeal: 'Не удалось найти решаемый расклад. Попробуйте чуть позже.',
    typedElsewhere:
      'Введённые ходы идут в вашу собственную партию. Чтобы играть за общим столом, нажмите «Сесть за стол».',
  },

  web: {
    openBoard: 'Открыть поле',
    playInBrowser: 'Играть в браузере',
    linkReady: (minutes) => [
      `Перетаскивайте карты в браузере, в этой же партии. Ссылка действует ${minutesAccusative(minutes)}. Никому её не давайте: кто её откроет, будет играть за вас.`,
    ],
    needsAddress: [
      'Игра в браузере здесь не настроена. Владельцу бота нужно указать в ',
      { code: 'PUBLIC_URL' },
      ' https-адрес, по которому я доступен.',
    ],
    connecting: 'Достаю ваши карты…',
    expired:
      'Срок ссылки истёк. Чтобы получить новую, нажмите в чате «Открыть поле» или введите /yukon open.',
    noLink:
      'Чтобы играть здесь, нажмите «Открыть поле» под своей партией в чате или введите /yukon open.',
    goodbye: {
      restarting: 'Бот перезапускается. Ваша партия цела и скоро вернётся.',
      unavailable: 'Ваша партия сейчас недоступна. Она цела, и я буду пробовать дальше.',
      full: 'Сейчас открыто слишком много полей. Я буду пробовать дальше, а пока можно играть в чате.',
      tooFast: 'Я за вами не успеваю. Сейчас вернусь…',
      tooSlow: 'Соединение очень медленное. Пробую снова…',
      tooLarge: 'Страница отправила слишком большое сообщение. Обновите её, чтобы продолжить.',
      unreadable:
        'Страница отправила сообщение, которое я не могу прочитать. Обновите её, чтобы продолжить.',
      tooManyTabs: 'Вы открыли новые поля в других вкладках. Обновите эту, чтобы играть здесь.',
    },
    page: {
      offline: 'Нет сети. Ваша партия цела, связь восстановится сама.',
      waitForConnection: 'Последний ход ждёт соединения. Продолжайте, когда оно появится.',
      noMove: 'У этой карты сейчас нет хода.',
      chooseTarget: 'Эту карту можно положить в несколько мест. Выберите одно.',
      more: 'Ещё',
      close: 'Закрыть',
      cancel: 'Отмена',
      howToPlay: 'Как играть',
      foundations: { C: 'Дом: трефы', D: 'Дом: бубны', H: 'Дом: черви', S: 'Дом: пики' },
      help: [
        'Уберите в дом все 52 карты, каждую масть от туза до короля. Ходить можно любой открытой картой со всем, что на ней лежит. В пустой столбец идёт только король.',
        'Перетащите карту или нажмите на неё.',
      ],
      keys: [
        ['1 – 7', 'К карте этого столбца, у которой есть ход'],
        ['N', 'К следующей карте, у которой есть ход'],
        ['← ↑ ↓ →', 'Просмотреть карты'],
        ['Enter', 'Сделать ход. Если есть выбор, нажмите номер столбца или 0 — в дом'],
        ['Esc', 'Положить карту обратно'],
        ['H', 'Подсказка'],
        ['U, R', 'Отменить, вернуть'],
      ],
    },
    firstMove: 'Перетащите карту или нажмите на неё.',
    notOffered: 'Сейчас так сделать нельзя.',
    outOfDate: 'Партия уже ушла вперёд. Вот текущая позиция.',
    share: 'Поделиться в канале',
    gameOver: 'Партия окончена',
    rule: {
      yukon: `Кладите на свободную ${FITTING_CARD.yukon}.`,
      russian: `Кладите на свободную ${FITTING_CARD.russian}.`,
      alaska: `Кладите на свободную ${FITTING_CARD.alaska}.`,
    },
    movedBy: (name, move) => `${name} ходит: ${move}.`,
    column: (number, faceDown, faceUp) =>
      faceDown + faceUp === 0
        ? `Столбец ${number}, пусто`
        : `Столбец ${number}, закрыто ${faceDown}, открыто ${faceUp}`,
    played: (move) => `${move}.`,
    turnedUp: (turned) => `Открыто: ${spokenList(turned)}.`,
    wentHome: (gone) => `В дом: ${gone.length > 4 ? cards(gone.length) : spokenList(gone)}.`,
    undone: 'Ход отменён.',
    atStart: 'Карты лежат как при раздаче.',
  },

  welcome: {
    hello: line(
      { bold: 'Привет, я «Юкон»' },
      ' — пасьянс, где можно ходить любой открытой картой. Играйте прямо здесь или научитесь за пять ходов.',
    ),
    inviteAdmins:
      'Администратор может включить расклад дня: одни карты для всех, чтобы соревноваться.',
    play: 'Играть',
    setUp: 'Настроить расклад дня',
  },
};
