import { RULES_NAMES, type RulesName } from '../../engine/rules.ts';
import { askToForget } from '../account/forget.ts';
import { showSettings } from '../account/settings.ts';
import { showSpaceSettings } from '../account/space-settings.ts';
import { showStats } from '../account/stats.ts';
import { asAdmin, type Call, decline, type Handled, tell } from '../chat/call.ts';
import { playDaily } from '../chat/daily.ts';
import { sendBoard } from '../chat/delivery.ts';
import { listGames } from '../chat/earlier-games.ts';
import { speakToCaller } from '../chat/language.ts';
import { orderGame } from '../chat/new-game.ts';
import { openOrDeal } from '../chat/open-board.ts';
import { object, showGame, typeAction, typeMoves } from '../chat/play.ts';
import { openTable } from '../chat/table.ts';
import type { Input } from '../contract/app.ts';
import {
  type Command,
  type CommandName,
  COMMANDS,
  LEVELS,
  type Options,
  PERIOD_NAMES,
} from '../contract/commands.ts';
import { turnTo } from '../games/act.ts';
import { scheduleDaily, showStatus, stopDaily } from '../league/admin.ts';
import { showLeaderboard } from '../league/leaderboard.ts';
import { excludePlayer, removeResult } from '../league/moderation.ts';
import { followDefaults } from '../players/space-defaults.ts';
import { type Reading, readInput } from '../reading/command.ts';
import type { Order } from '../referee/dealer.ts';
import { startReminders } from '../reminders/asking.ts';
import { noticeReturn } from '../upkeep/presence.ts';
import { helpView } from '../views/help.ts';
import { startLesson } from '../welcome/lesson.ts';
import { LANGUAGES } from '../words/index.ts';

const HANDLERS: Readonly<Record<CommandName, (call: Call, options: Options) => Handled>> = {
  new: (call, options) => orderGame(call, orderOf(options)),
  move: (call, { moves = '' }) => typeMoves(call, moves),
  board: (call) => followDefaults(call).then(() => showGame(call, 'last-touched')),
  open: openOrDeal,
  games: listGames,
  daily: (call) => playDaily(call, call.place),
  remind: startReminders,
  leaderboard: (call, { period }) =>
    showLeaderboard(call, call.place, PERIOD_NAMES.find((name) => name === period) ?? 'today'),
  stats: (call, options) => showStats(call, rulesOf(options)),
  table: (call, options) => openTable(call, orderOf(options)),
  settings: showSettings,
  learn: startLesson,
  help: (call) => tell(call, helpView(call.words, call.boardUrl !== undefined)),
  forget: askToForget,
  'admin daily': scheduleDaily,
  'admin status': showStatus,
  'admin stop': stopDaily,
  'admin remove': removeResult,
  'admin exclude': excludePlayer,
  'admin settings': showSpaceSettings,
};

/** Undo, Redo and Hint are read in every language, so that play need not look the player's up. */
const BUTTON_LABELS = LANGUAGES.map(({ buttons }) => buttons);

/** Answers whatever was typed, as options or as text. */
export async function runTyped(call: Call, input: Exclude<Input, { kind: 'click' }>): Handled {
  const read = (): Reading => readInput(input, call.words.reading.vocabulary, BUTTON_LABELS);
  let reading = read();
  // A move is spared these calls to the store. The sweep sees for itself whether anyone has played.
  if (!isPlay(reading)) {
    await speakToCaller(call);
    if ('problem' in reading) reading = read();
    else await noticeReturn(call, call.place);
  }
  if ('problem' in reading) return decline(call.words.reading.problem(reading.problem));
  if ('verb' in reading) return typeAction(call, reading);
  if ('empty' in reading) return showGameOrHelp(call);
  return runCommand(call, reading.command);
}

export function runCommand(call: Call, { name, options = {} }: Command): Handled {
  const run = (): Handled => HANDLERS[name](call, options);
  return COMMANDS[name].admin ? asAdmin(call, run) : run();
}

function isPlay(reading: Reading): boolean {
  return 'verb' in reading || ('command' in reading && reading.command.name === 'move');
}

async function showGameOrHelp(call: Call): Handled {
  await followDefaults(call);
  const found = await turnTo(call, 'last-touched');
  if (!('code' in found)) return sendBoard(call, found);
  return found.code === 'no-casual-game' ? runCommand(call, { name: 'help' }) : object(call, found);
}

function rulesOf(options: Options): RulesName {
  return RULES_NAMES.find((name) => name === options.rules) ?? 'yukon';
}

function orderOf(options: Options): Order {
  const rules = rulesOf(options);
  if (options.deal !== undefined) return { rules, number: BigInt(options.deal) };
  return { rules, level: LEVELS.find((level) => level === options.difficulty) };
}
