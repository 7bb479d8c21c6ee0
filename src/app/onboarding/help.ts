import { COMMAND_NAMES, type CommandName, COMMANDS } from '../contract/commands.ts';
import type { Control, Line, View } from '../contract/view.ts';
import { dangerous } from '../play/views/buttons.ts';
import { button, type ControlArguments } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';

type Page = ControlArguments<'help'>[0];

/** The ways to play, in the order that the help offers them. */
const WAYS: readonly CommandName[] = ['puzzle', 'daily', 'new', 'race'];

/** Each page fits one phone screen. The first says what to do, and leads to the rest. */
export function helpView(words: Words, page: Page = 'start'): View {
  const { help, buttons, lesson, commands, puzzles, races } = words;
  const to = (next: Exclude<Page, 'start'>): Control => button(help.pages[next], 'help', next);
  const back = button(buttons.back, 'help', 'start');
  const describe = (name: CommandName): Line => [
    { command: { name } },
    ` · ${commands.descriptions[name]}`,
  ];
  const others = COMMAND_NAMES.filter((name) => !WAYS.includes(name) && name !== 'help');
  const forAdmins = others.filter((name) => COMMANDS[name].admin);
  const forPlayers = others.filter((name) => !COMMANDS[name].admin);
  switch (page) {
    case 'start':
      return {
        lines: [help.intro, ...WAYS.map(describe), help.howToMove],
        controls: [
          [
            button(puzzles.start, 'run', 'puzzle'),
            button(buttons.todaysDaily, 'run', 'daily'),
            button(buttons.newGame, 'run', 'new'),
            button(races.buttons.start, 'run', 'race'),
          ],
          [button(lesson.start, 'run', 'learn'), to('rules'), to('commands'), to('data')],
        ],
      };
    case 'rules':
      return { lines: help.rules, controls: [[back, to('marks')]] };
    case 'marks':
      return { lines: help.marks, controls: [[back, to('rules')]] };
    case 'commands':
      return { lines: forPlayers.map(describe), controls: [[back, to('admin')]] };
    case 'admin':
      return { lines: forAdmins.map(describe), controls: [[back, to('commands')]] };
    case 'data':
      return {
        lines: help.data,
        controls: [[back, dangerous(button(help.deleteData, 'run', 'forget'))]],
      };
  }
}
