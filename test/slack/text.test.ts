import fc from 'fast-check';
import { expect, test } from 'vitest';
import { messageOf } from '../../adapters/slack/outbound/blocks.ts';
import type { Line, View } from '../../src/app/contract/view.ts';
import { messageSchema } from './stand-in/block-kit.ts';
import { textOf } from './stand-in/reading.ts';
import type { Message } from './stand-in/world.ts';

const names = new Map([
  ['U1', '<!channel> *Ann*'],
  ['U2', 'דנה'],
]);
const render = (view: View) => messageOf(view, { names, surface: 'post' }) as Message;
const markup = (...lines: Line[]) => render({ lines }).blocks.map((block) => block.text.text);

test.each<[Line, string]>([
  [['<@U1> & <https://a.test|b>'], '&lt;@U1&gt; &amp; &lt;https://a.test|b&gt;'],
  [['*a* _b_ ~c~ `d` snake_case'], '∗a∗ ˍbˍ ∼c∼ ˋdˋ snake_case'],
  [[{ user: 'U1' }, ' won'], '&lt;!channel&gt; ∗Ann∗ won'],
  [['#1 ', { user: 'U2' }, ' · 1 card'], '#1 \u200e\u2068דנה\u2069\u200e · 1 card'],
  [['7♥ 8♠ ', { bold: '9♣\ufe0f' }], '7♥ 8♠\ufe0e *9♣\ufe0e*'],
  [[{ command: { name: 'new', options: { difficulty: 'easy' } } }], '`/yukon new easy`'],
  [['次は', { bold: '配札1' }, '。「', { code: '7h' }, '」'], '次は *配札1* 。「 `7h` 」'],
  [[{ bold: 'a' }, { code: 'b' }, ', (', { bold: 'c' }, ')'], '*a* `b`, (*c*)'],
  [[{ channel: 'C1><!here' }], 'C1&gt;&lt;!here'],
  [[{ bold: 'Deal 1 ' }, 'is ', { code: '7h>8s *' }], '*Deal 1* is `7h&gt;8s *`'],
  [
    [{ time: Date.UTC(2030, 0, 1, 9) + 999 }],
    '<!date^1893488400^{date_short_pretty} {time}|2030-01-01 09:00 UTC>',
  ],
])('%j is written as %s', (line, expected) => {
  expect(markup(line)).toEqual([expected]);
});

test('lines of code share a block, which keeps their spacing', () => {
  expect(markup(['Board'], [{ code: '1  A♣' }], [{ code: '2 10♦' }], [], ['Go'])).toEqual([
    'Board\n```\n1  A♣\ufe0e\n2 10♦\n```\n\nGo',
  ]);
});

test('only the hint is green, and rows stay rows', () => {
  const controls = [
    [
      { id: 'a', label: 'A', style: 'move' },
      { id: 'b', label: 'B', style: 'hint' },
    ],
    [],
    [
      { id: 'c', label: 'C', style: 'danger' },
      { id: 'd', label: 'D', disabled: true },
    ],
  ] as const;
  const [, ...rows] = render({ lines: [['Hi']], controls }).blocks;
  expect(rows.map((row) => row.elements.map((button: any) => button.style))).toEqual([
    [undefined, 'primary'],
    ['danger', undefined],
  ]);
});

test.each([
  ['7♥ → 8♠', '7♥ → 8♠\ufe0e'],
  ['3️⃣ 10♠ → J♥ ⭐', '3️⃣ 10♠ → J♥ ⭐'],
  ['K♣ → empty', 'K♣ → empty'],
])('the button %s holds its move unbroken, and each suit once', (label, shown) => {
  const [, row] = render({ lines: [['Hi']], controls: [[{ id: 'a', label }]] }).blocks;
  expect(row.elements[0].text.text).toBe(shown);
  expect(shown).toContain(/\S+ → \S+/.exec(label)![0]);
});

test("any text that fits a view fits Slack's limits and reads as it was written", () => {
  const unit = fc.constantFrom(...'&&&<>*_~`@#|!a 😀あ。\u00a0');
  const text = fc.string({ unit, minLength: 1, maxLength: 650, size: 'max' });
  const part = fc.oneof(
    text,
    text.map((bold) => ({ bold })),
    text.map((code) => ({ code: code.replaceAll('`', '') })),
  );
  const squeeze = (written: string) => written.replace(/\s/g, '');
  fc.assert(
    fc.property(fc.array(part, { maxLength: 3 }), (parts) => {
      const message = render({ lines: [['Hi'], ...parts.map((each) => [each])] });
      messageSchema.parse(message);
      expect(message.text).toBe(Buffer.from(message.text).toString());
      const written = parts.map((each) => Object.values(Object(each)).join('')).join('');
      expect(squeeze(textOf(message))).toBe(squeeze(`Hi${written}`));
    }),
  );
});
