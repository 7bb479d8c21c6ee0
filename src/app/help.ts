import { type Call, type Handled, platformOf, tell } from './call.ts';
import { COMMANDS } from './contract/commands.ts';
import type { Line } from './contract/view.ts';
import { button } from './controls.ts';
import { RULES_WORDS } from './words.ts';

const LESSON: readonly Line[] = [
  [{ bold: 'Yukon' }, ': send all 52 cards home, each suit from Ace to King.'],
  [
    `• Any face-up card moves, with everything on top of it, onto an exposed card ${RULES_WORDS.yukon.build}.`,
  ],
  ['• Only a King fills an empty column. Cards that go home stay there.'],
  [{ bold: 'To win' }],
  ['• Turn hidden cards first.'],
  ['• Look deep in the columns: buried cards can move too.'],
  ['• Have a King ready before you empty a column.'],
  ["• Don't rush cards home: you may need them to build on."],
  ['• Keep Aces within reach.'],
  ['Par is the shortest win I found. A hint marks your game as assisted.'],
];

export function showHelp(call: Call): Handled {
  const words = (admin: boolean): string =>
    Object.values(COMMANDS)
      .filter((spec) => (spec.admin ?? false) === admin)
      .map((spec) => spec.word)
      .join(', ');
  return tell(call, {
    lines: [
      ...LESSON,
      [{ bold: 'To play' }, ', tap a move, or type ', { code: '/yukon move 7h 8s' }, '.'],
      ['For a change, add easy, hard, russian or alaska to ', { code: '/yukon new' }, '.'],
      [{ code: '/yukon' }, ` commands: ${words(false)}`],
      [{ code: platformOf(call, call.place).adminCommand }, ` commands: ${words(true)}`],
    ],
    controls: [[button('New game', 'run', 'new'), button("Today's daily", 'run', 'daily')]],
  });
}
