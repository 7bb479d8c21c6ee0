import { cardLabel, listParts } from '../notation.ts';
import { command } from '../parts.ts';
import { type ProblemSentences, sentenceFor } from '../problem-sentences.ts';
import type { Translated } from '../translation.ts';
import {
  counter,
  EXAMPLE_MOVE,
  figure,
  FITTING_CARD,
  moveLabel,
  OR,
  quoted,
  RANKS,
  TARGET_RANKS,
} from './grammar.ts';

const signsGenitive = counter('символа', 'символов', 'символов');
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
  'bad-channel': ({ typed }) =>
    `Не знаю канала ${quoted(typed)}. Введите # и выберите канал из списка.`,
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

export const reading: Translated<'reading'> = {
  vocabulary: {
    ranks: {
      ...Object.fromEntries(
        RANKS.map((rank, index) => [index + 1, [rank, TARGET_RANKS[index] ?? rank]]),
      ),
      1: ['туз', 'туза', 'Т', 'А'],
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
};
