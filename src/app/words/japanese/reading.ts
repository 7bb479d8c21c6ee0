import { cardLabel, listParts } from '../notation.ts';
import { command } from '../parts.ts';
import { type ProblemSentences, sentenceFor } from '../problem-sentences.ts';
import type { Translated } from '../translation.ts';
import { count, EXAMPLE_MOVE, FITTING_CARD, moveLabel, OR, quoted } from './grammar.ts';

const EXAMPLES: Partial<Record<string, string>> = { moves: '7h 8s, as', time: '9:00、21:30' };

const PROBLEMS: ProblemSentences = {
  'too-long': ({ limit }) => `長すぎます。${count(limit, '文字')}までにしてください。`,
  'unknown-command': ({ typed }) => [
    `${quoted(typed)}がわかりません。できることは `,
    command('help'),
    ' で確認できます。',
  ],
  'unknown-admin-command': ({ commands }) => [
    '次のどれかを試してください：',
    ...listParts(
      OR,
      commands.map((each) => ({ command: each })),
    ),
  ],
  misspelt: ({ typed, guess }) => [
    `${quoted(typed)}がわかりません。もしかして `,
    { command: guess },
    ' ですか？',
  ],
  'is-a-button': () => ['それは盤面の下にあるボタンです。', command('board'), ' で表示できます。'],
  'missing-option': ({ option }) => {
    const example = EXAMPLES[option];
    return `${quoted(option)}を指定してください。${example ? `例：${example}` : ''}`;
  },
  'bad-choice': ({ typed, option, choices }) =>
    `${quoted(option)}に${quoted(typed)}は使えません。${OR.format(choices)}から選んでください。`,
  'unknown-option': ({ typed, choices }) =>
    `ここでは${quoted(typed)}は使えません。${OR.format(choices)}を試してください。`,
  'takes-no-options': ({ typed, command: name }) => [
    `ここでは${quoted(typed)}は使えません。`,
    command(name),
    ' だけで試してください。',
  ],
  'schedule-needs-admin': ({ typed }) => [
    `ここでは${quoted(typed)}は使えません。`,
    command('daily'),
    ' だけで試してください。投稿の設定は /yukon admin から始めます。',
  ],
  'bad-user': ({ typed }) =>
    `${quoted(typed)}が誰かわかりません。@を入力して、一覧から1人選んでください。`,
  'bad-role': ({ typed }) =>
    `${quoted(typed)}にはメンションできません。@を入力して、一覧からロールかユーザーグループを選んでください。`,
  'bad-channel': ({ typed }) =>
    `${quoted(typed)}というチャンネルは見つかりません。#を入力して、一覧から選んでください。`,
  'bad-deal': ({ typed, maxDigits }) =>
    `${quoted(typed)}は配札番号ではありません。1以上の整数（${maxDigits}桁まで）か、easy、medium、hard、anyのどれかを指定してください。`,
  'misspelt-deal': ({ typed, guess }) => [
    `${quoted(typed)}は配札番号ではありません。もしかして `,
    { command: guess },
    ' ですか？',
  ],
  'unsupported-deal': ({ typed }) =>
    `${quoted(typed)}は配れません。PySolFCの「ms」配札は、32,000番以降に対応していません。「ms」を外すと別の並びになります。`,

  'bad-time': ({ typed }) =>
    `${quoted(typed)}を時刻として読めませんでした。9:00や21:30のように入力してください。`,
  'bad-days': ({ typed }) =>
    `${quoted(typed)}を曜日として読めませんでした。「weekdays」「every day」「mon, wed, fri」のように英語で入力してください。`,
  'unknown-zone': ({ typed }) =>
    `${quoted(typed)}というタイムゾーンがわかりません。Tokyoなどの都市名か、UTC+9のように入力してください。`,
  'zone-or-rules': ({ typed }) =>
    `${quoted(typed)}はタイムゾーンですか、ルールですか？${quoted(`${typed} time`)}か${quoted(`${typed} rules`)}と入力してください。`,
  'misspelt-word': ({ typed, guess }) =>
    `${quoted(typed)}がわかりません。もしかして${guess}ですか？`,
  'given-twice': ({ first, second }) =>
    `${quoted(first)}と${quoted(second)}は同時に使えません。どちらかを選んでください。`,

  'unreadable-move': ({ typed }) => [
    `${quoted(typed)}を読み取れませんでした。`,
    EXAMPLE_MOVE,
    ' のように入力してください。',
  ],
  'no-move-named': () => [EXAMPLE_MOVE, ' のように、カードと移動先を指定してください。'],
  'card-first': () => '「7h 8s」のように、カード、移動先の順で指定してください。',
  'no-move-fits': () =>
    '当てはまる手がありません。「7h 8s」のように、マークも付けて指定してください。',
  'several-moves-fit': ({ board, moves }) =>
    `どの手ですか？${OR.format(moves.map((move) => moveLabel(board, move)))}`,
  'all-home': () => 'そのカードはもう組札にあります。',
  'no-such-column': ({ columns }) => `列の番号は1から${columns}までです。`,
  'no-empty-column': () => '空き列がありません。',
  'no-empty-column-or-king': () => '空き列がありません。また、空き列に置けるのはKだけです。',
  'in-line': ({ ordinal, problem }) => [
    `何も動かしていません。${ordinal}手目：`,
    ...sentenceFor(PROBLEMS, problem),
  ],

  'already-home': ({ card }) => `${cardLabel(card)}はもう組札にあります。組札からは戻せません。`,
  'not-face-up': ({ card }) => `${cardLabel(card)}はまだ裏向きです。`,
  covered: ({ card }) =>
    `${cardLabel(card)}にはカードが重なっています。組札に送れるのは列の一番手前のカードだけです。`,
  'out-of-turn': ({ card, next }) =>
    `${cardLabel(card)}はまだ組札に送れません。組札はAから順に積むので、次は${cardLabel(next)}です。`,
  'same-column': ({ card }) => `${cardLabel(card)}を同じ列の中で動かすことはできません。`,
  'king-only': ({ card }) => `空き列に置けるのはKだけです。${cardLabel(card)}は置けません。`,
  'no-fit': ({ card, target, rules }) =>
    `${cardLabel(card)}は${cardLabel(target)}に重ねられません。${FITTING_CARD[rules]}が必要です。`,
  'target-covered': ({ target }) =>
    `${cardLabel(target)}にはカードが重なっています。重ねられるのは列の一番手前のカードだけです。`,
  'target-face-down': () => 'その列の次のカードはまだ裏向きです。',
  'no-move': ({ card, needs, hosts }) => {
    const wording = {
      host: `ほかの列の一番手前に${hosts.map(cardLabel).join('か')}を出す`,
      column: '空き列を作る',
      uncovering: '上のカードをどけて組札に送る',
    };
    return `${cardLabel(card)}は今は動かせません。${needs.map((need) => wording[need]).join('か、')}必要があります。`;
  },
  'heads-column': ({ card }) => `${cardLabel(card)}は動かせません。すでに列の一番奥にあります。`,
};

export const reading: Translated<'reading'> = {
  vocabulary: {
    ranks: {
      ...Object.fromEntries(
        Array.from('二三四五六七八九十', (numeral, index) => [index + 2, [numeral]]),
      ),
      1: ['エース', '1'],
      11: ['ジャック', '11'],
      12: ['クイーン', 'クィーン', '12'],
      13: ['キング', '13'],
    },
    suits: {
      C: ['クラブ', 'クローバー'],
      D: ['ダイヤ', 'ダイア', 'ダイヤモンド'],
      H: ['ハート'],
      S: ['スペード'],
    },
    of: ['の'],
    home: ['組札', '組み札', 'くみふだ', '台札', 'ホーム'],
    empty: ['空き列', '空列', '空き', 'あきれつ'],
    next: ['そして', 'それから', '次に'],
    // These particles follow their noun, so none can stand for "onto".
    filler: ['を', 'へ', 'に', 'の上', 'のうえ', '列', '列目', '移動'],
  },
  problem: (problem) => sentenceFor(PROBLEMS, problem),
};
