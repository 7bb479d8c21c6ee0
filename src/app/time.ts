export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

/** How long things are kept, counted from their last use. docs/privacy.md states the same. */
export const KEEP = {
  removedSpace: 7 * DAY,
  /** From its day's date. A day that waits longer to be counted is found by a recount. */
  entry: 14 * DAY,
  finishedGame: 30 * DAY,
  /** From when it closed. */
  race: 30 * DAY,
  game: 90 * DAY,
  pausedSchedule: 90 * DAY,
  reminder: 90 * DAY,
  /** From the week that was won, for a role that the bot is not allowed to take back. */
  champion: 90 * DAY,
  dailyResults: 365 * DAY,
  player: 370 * DAY,
};
