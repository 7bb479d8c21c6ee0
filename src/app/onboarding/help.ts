import { COMMAND_NAMES, COMMANDS } from '../contract/commands.ts';
import type { Line, View } from '../contract/view.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';

/** One phone screen. `opens` offers the live board. */
export function helpView({ help, buttons, lesson, web }: Words, opens: boolean): View {
  return {
    lines: [...help.lesson, commandList(false), commandList(true)],
    controls: [
      [
        button(buttons.newGame, 'run', 'new'),
        button(buttons.todaysDaily, 'run', 'daily'),
        ...(opens ? [button(web.openBoard, 'run', 'open')] : []),
      ],
      [button(lesson.start, 'run', 'learn'), button(help.showMore, 'more-help')],
    ],
  };
}

export function moreHelpView({ help }: Words): View {
  return { lines: help.more };
}

/** The first command in full, in the platform's own syntax, and then the others' words. */
function commandList(forAdmins: boolean): Line {
  const names = COMMAND_NAMES.filter((name) => (COMMANDS[name].admin ?? false) === forAdmins);
  return names.map((name, index) =>
    index === 0 ? { command: { name } } : `, ${COMMANDS[name].word}`,
  );
}
