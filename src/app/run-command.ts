import { type Call, type Handled, refuse, tell } from './call.ts';
import { orderGame } from './casual/new-game.ts';
import { checkOptions, type Command, parseCommand } from './command-text.ts';
import type { Options } from './contract/commands.ts';
import { type CommandName, COMMANDS } from './contract/commands.ts';
import { PERIODS } from './controls.ts';
import { asAdmin, scheduleDaily, showStatus, stopDaily } from './daily/admin.ts';
import { leaderboardView } from './daily/leaderboard.ts';
import { playDaily } from './daily/play.ts';
import { showHelp } from './help.ts';
import { MAX_TEXT_LENGTH } from './pasted-text.ts';
import { type Order, readOrder } from './play/dealer.ts';
import { showGame } from './play/delivery.ts';
import { typeMoves } from './play/typed-moves.ts';
import { focusedSeat } from './players/focus.ts';
import { askToForget } from './players/forget.ts';
import { showSettings } from './players/settings.ts';
import { showStats } from './players/stats.ts';
import { openTable } from './table/open-table.ts';
import { count } from './old-words.ts';

type Handler = (call: Call, options: Options) => Handled;

const TOO_MUCH_TEXT = refuse(
  `That's too long for me: ${count(MAX_TEXT_LENGTH, 'character')} at most.`,
);

const HANDLERS: Readonly<Record<CommandName, Handler>> = {
  new: withOrder(orderGame),
  move: async (call, { moves = '' }) => typeMoves(call, await focusedSeat(call), moves),
  board: async (call) => showGame(call, await focusedSeat(call)),
  daily: (call) => playDaily(call, call.place),
  leaderboard: async (call, options) => {
    const period = PERIODS.find((each) => each === options.period) ?? 'today';
    return tell(call, await leaderboardView(call, call.place, period));
  },
  stats: showStats,
  table: withOrder(openTable),
  settings: showSettings,
  help: showHelp,
  forget: askToForget,
  'admin daily': scheduleDaily,
  'admin status': showStatus,
  'admin stop': stopDaily,
};

export async function runCommand(call: Call, command: Command): Handled {
  const { name, options } = command;
  if (Object.values(options).some((value = '') => value.length > MAX_TEXT_LENGTH))
    return TOO_MUCH_TEXT;
  const run = async (): Handled => checkOptions(command) ?? HANDLERS[name](call, options);
  return COMMANDS[name].admin ? asAdmin(call, run) : run();
}

/** With no text at all, shows the caller's game, or the help if they have none. */
export async function runText(call: Call, text: string): Handled {
  if (text.length > MAX_TEXT_LENGTH) return TOO_MUCH_TEXT;
  const command = parseCommand(text);
  if (command) return 'refusal' in command ? command : runCommand(call, command);
  const seat = await focusedSeat(call);
  return (await seat.peek()) ? showGame(call, seat) : showHelp(call);
}

function withOrder(handle: (call: Call, order: Order) => Handled): Handler {
  return async (call, options) => {
    const order = readOrder(options);
    return 'refusal' in order ? order : handle(call, order);
  };
}
