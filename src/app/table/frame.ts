import { present } from '../../engine/history.ts';
import type { Line } from '../contract/view.ts';
import { button } from '../controls.ts';
import { isComplete } from '../play/game.ts';
import { dealTitle } from '../play/scene.ts';
import type { Frame } from '../play/seat.ts';
import { describeGame, describeLoss, describeWin, ruleReminder } from '../play/summary.ts';
import { nameOf } from '../old-words.ts';
import { type Credits, creditsOf } from './credits.ts';
import type { Table } from './table.ts';

export function tableFrame(table: Table): Frame {
  const { game } = table;
  const { moveCount } = present(game.history);
  const control: Frame['control'] = (label, action) =>
    button(label, 'table', game.id, String(game.revision), action);
  const another = button('New table', 'run', 'table');
  const review = control('Review', 'review');
  const credits = isComplete(game) ? creditsOf(table) : undefined;
  return {
    audience: 'public',
    title: dealTitle(game),
    moveCount,
    lines: [
      [{ bold: 'Shared table' }, ` · ${describeGame(game, moveCount)}`],
      ...ruleReminder(game),
      ...status(table, credits),
    ],
    banner: 'We won!',
    control,
    buttons: {
      trailing: [control('Restart', 'restart'), control('End', 'give-up')],
      menu: [],
      beside: [],
      stuck: [review],
      over: [
        another,
        ...(credits ? [button('Replay', 'replay', game.id), ...credits.more] : [review]),
        button('My own game', 'my-game'),
      ],
    },
    collapsed: ['The shared table has moved to another message.'],
    tooLate: [
      "Someone got there just before you, so your click wasn't played. The board is up to date: have another go!",
    ],
  };
}

function status({ game, movers, starter }: Table, credits?: Credits): Line[] {
  const { win, history } = game;
  if (win && credits) {
    return [
      [{ bold: 'You won together' }, ` ${describeWin(win.moves, game.par, win.assisted)}!`],
      credits.line,
    ];
  }
  if (game.gaveUp) return [[`The table ended ${describeLoss(game)}.`]];
  if (history.cursor === 0) return [[nameOf(starter), ' set up a table. Anyone may move!']];
  return [[nameOf(movers[history.cursor - 1]), ' made the last move. Anyone may make the next.']];
}
