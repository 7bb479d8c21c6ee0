import { z } from 'zod';
import { type Format, readRecord, type Records, records } from '../../store/records.ts';
import type { Services } from '../services.ts';
import { channelSchema } from './channel.ts';
import { dailySchema } from './daily.ts';
import { finishedSchema } from './finished.ts';
import {
  channelFromVersion1,
  dailyFromVersion1,
  playerFromVersion1,
  tableFromVersion1,
} from './from-version-1.ts';
import { passesSchema } from './passes.ts';
import { playerSchema } from './player.ts';
import { alarmSchema, reminderSchema } from './reminder.ts';
import { spaceSettingsSchema } from './space-settings.ts';
import { entrySchema, solutionSchema, standingsSchema } from './standings.ts';
import { tableSchema } from './table.ts';
import { presenceSchema, sweepSchema, uptimeSchema, visitSchema } from './upkeep.ts';

/**
 * Every kind of record, by the first part of its key. To change a format, raise the `v` in its
 * schema, add a migration here, and store a sample in test/fixtures. A new optional field needs
 * none of that, because every release keeps the fields that it does not know. The schemas that
 * every click needs are compiled, for speed.
 */
export const FORMATS = {
  player: { schema: z.compile(playerSchema), migrations: [playerFromVersion1] },
  daily: { schema: z.compile(dailySchema), migrations: [dailyFromVersion1] },
  channel: { schema: z.compile(channelSchema), migrations: [channelFromVersion1] },
  entry: { schema: entrySchema, migrations: [] },
  standings: { schema: standingsSchema, migrations: [] },
  solution: { schema: solutionSchema, migrations: [] },
  table: { schema: z.compile(tableSchema), migrations: [tableFromVersion1] },
  finished: { schema: finishedSchema, migrations: [] },
  settings: { schema: spaceSettingsSchema, migrations: [] },
  reminder: { schema: reminderSchema, migrations: [] },
  alarm: { schema: alarmSchema, migrations: [] },
  pass: { schema: passesSchema, migrations: [] },
  visit: { schema: visitSchema, migrations: [] },
  uptime: { schema: uptimeSchema, migrations: [] },
  space: { schema: presenceSchema, migrations: [] },
  sweep: { schema: sweepSchema, migrations: [] },
};

export const players = opener(FORMATS.player);
export const dailies = opener(FORMATS.daily);
export const channels = opener(FORMATS.channel);
export const entries = opener(FORMATS.entry);
export const standings = opener(FORMATS.standings);
export const solutions = opener(FORMATS.solution);
export const tables = opener(FORMATS.table);
export const finishedGames = opener(FORMATS.finished);
export const spaceSettings = opener(FORMATS.settings);
export const reminders = opener(FORMATS.reminder);
export const alarms = opener(FORMATS.alarm);
export const passHolders = opener(FORMATS.pass);
export const visits = opener(FORMATS.visit);
export const uptimes = opener(FORMATS.uptime);
export const presences = opener(FORMATS.space);
export const sweeps = opener(FORMATS.sweep);

/** False for a record of the app that this release cannot read. Other keys are not judged. */
export function isReadable(key: string, value: unknown): boolean {
  const format = Object.entries(FORMATS).find(([kind]) => kind === key.split(':')[0])?.[1];
  try {
    if (format) readRecord(key, value, format as Format<unknown>);
    return true;
  } catch {
    return false;
  }
}

function opener<T>({ schema, migrations }: Format<T>): (services: Services) => Records<T> {
  return ({ store, log }) =>
    records(store, schema, (err) => log.error({ err }, 'Skipped an unreadable record'), migrations);
}
