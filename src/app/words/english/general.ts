import type { CommandName } from '../../contract/commands.ts';
import { command, line } from '../parts.ts';

export const general = {
  tooFast: "That's too fast for me. Wait a few seconds, then carry on.",
  /** The bot has more to do than it can, and has turned this one click or command away. */
  busy: "I'm very busy just now, so I couldn't do that. Try again in a moment.",
  unknownButton: line("I don't know that button. ", command('board'), ' shows your game.'),
  adminsOnly: line(
    'Only someone who manages this channel can do that. Anyone can play ',
    command('daily'),
    '.',
  ),
  posted: 'Posted in the channel.',
  postedInThread: "Posted in the thread under the day's post.",
  alreadyPosted: "That's on its way to the channel already.",
  cannotPost: "I can't post in that channel. Invite me and try again.",
  unreadable:
    "I can't read something that I saved earlier, and have left it untouched. Please tell whoever hosts me.",
  storeFailed: line(
    "Sorry, I can't reach my storage just now. Your game is safe. Try again in a moment, or see where it stands with ",
    command('board'),
    '.',
  ),
  failed: line(
    'Sorry, something went wrong. Your game is safe. Try again in a moment, or see where it stands with ',
    command('board'),
    '.',
  ),
};

const DESCRIPTIONS: Record<CommandName, string> = {
  new: 'Deal a new game',
  move: 'Type one move or several',
  board: 'Bring your game back down here',
  open: 'Drag the cards in your browser',
  games: 'Go back to one of your last ten games',
  puzzle: 'Solve a rated puzzle: turn a card in a few moves',
  daily: "Play this channel's deal of the day",
  remind: "Get a message when you haven't played the daily",
  leaderboard: "See this channel's daily standings",
  stats: 'See your wins and streaks',
  table: 'Play one board with the whole channel',
  settings: 'Choose how your games look and play',
  race: 'Race your friends through puzzles or one deal',
  learn: 'Learn to play in five moves',
  help: 'Learn the rules and how to win',
  forget: 'Delete all that is stored about you',
  'admin daily': 'Post a deal in this channel every day',
  'admin status': 'See when the next deal is posted',
  'admin stop': 'Stop the daily post',
  'admin remove': 'Take one result off the standings, or put it back',
  'admin exclude': 'Keep a player off the standings, or let them back on',
  'admin settings': 'Choose the defaults for this server',
  'admin check': 'Test that boards, buttons and DMs work here',
};

/** By the option's name, or by its command's word and its name where it means something else there. */
const OPTIONS: Partial<Record<string, string>> = {
  deal: 'A deal number, to play those exact cards',
  difficulty: 'How hard a winnable deal is; "any" is a plain shuffle',
  'daily difficulty': 'How hard the deals are; "climbing" goes from easy to hard each week',
  rules: 'Yukon or one of its cousins',
  moves: 'Such as 7h 8s, as',
  boards: 'Who sees casual boards, unless a player chooses',
  channel: 'The games channel, to which the others point',
  champion: "A role with no permissions, for each week's winner",
  period: 'Which days',
  time: 'Such as 9am or 21:30',
  zone: 'Such as Berlin or UTC+2',
  days: 'Such as weekdays, every day, or mon wed fri',
  hints: 'Whether ranked play may use hints',
  role: 'Whom each new post pings',
  format: 'One deal a day, or three puzzles',
  form: 'A sprint of puzzles, or one whole deal',
  duration: 'How long it stays open, from 10m to 1d, such as 30m or 2h',
  opponent: 'One player, to make it a duel',
  player: 'Which player',
  day: 'Such as yesterday, Friday or 2027-01-04. Left out, their latest result',
  action: 'Choose undo to take it back',
};

/** What a platform's command menu shows. At most 100 characters each. */
export const commands = {
  yukon: 'Play Yukon solitaire',
  admin: "Manage this channel's daily Yukon deal",
  descriptions: DESCRIPTIONS,
  options: OPTIONS,
  /** How a menu shows an option's choices, by their value. English shows the values themselves. */
  choices: {} as Partial<Record<string, string>>,
};
