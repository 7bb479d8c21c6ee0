import { type Call, type Handled, tell } from './call.ts';
import { COMMANDS } from './contract/commands.ts';
import type { Line } from './contract/view.ts';
import { button } from './controls.ts';
import { RULES_WORDS } from './old-words.ts';

const LESSON: readonly Line[] = [
  [{ bold: 'Yukon' }, ': send every suit home, from Ace to King.'],
  [
    `• Any face-up card moves, with all on top of it, onto an exposed card ${RULES_WORDS.yukon.build}.`,
  ],
  ['• Only a King fills an empty column. Cards that go home stay there.'],
  [{ bold: 'To win' }],
  ['• Turn hidden cards first.'],
  ['• Look deep in the columns.'],
  ['• Have a King ready before you empty a column.'],
  ["• Don't rush cards home."],
  ['• Keep Aces within reach.'],
  ['Par is the shortest win I found.'],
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
      ['Try ', { code: '/yukon new easy' }, ' or ', { code: 'alaska' }, '.'],
      [{ code: '/yukon' }, ` ${words(false)}`],
      [{ code: '/yukon admin' }, ` ${words(true)}`],
    ],
    controls: [[button('New game', 'run', 'new'), button("Today's daily", 'run', 'daily')]],
  });
}
