import { z } from 'zod';
import { LEVELS } from '../contract/commands.ts';
import { defineRecord } from '../core/lifecycle.ts';
import { settingsSchema } from '../core/player.ts';
import {
  gameHolderSchema,
  isStale,
  storedGameSchema,
  withMessageApart,
} from '../core/stored-game.ts';
import { moversSchema, withoutMover } from '../play/finished.ts';
import type { GameRef } from '../reading/actions.ts';

const tableSchema = storedGameSchema.extend({
  v: z.literal(2),
  /** The starter's at the start, but with the platform's language for the space. */
  settings: settingsSchema,
  /** What was asked for, so that the next table is alike. */
  level: z.enum(LEVELS).optional(),
  /** Null once they have asked to be forgotten. */
  starter: z.string().nullable(),
  movers: moversSchema,
  /** Who changed the game last, by a move or in any other way. */
  lastActor: z.string().optional(),
});
export type SharedTable = Readonly<z.infer<typeof tableSchema>>;

/** A channel's shared game. */
export const tables = defineRecord({
  name: 'table',
  key: ['platform', 'space', 'channel'],
  schema: z.compile(tableSchema),
  migrations: [(record) => ({ ...withMessageApart(gameHolderSchema.parse(record)), v: 2 })],
  age: (table, now) => (isStale(table, now) ? undefined : table),
  forget: {
    people: ({ starter, lastActor, movers }) =>
      [starter, lastActor, ...movers].filter((each) => typeof each === 'string'),
    without: (table, user) => ({
      ...table,
      starter: table.starter === user ? null : table.starter,
      lastActor: table.lastActor === user ? undefined : table.lastActor,
      movers: withoutMover(table.movers, user),
    }),
  },
  move: 'follow',
});

/** The table of the player's channel. */
export const TABLE: GameRef = { kind: 'table' };
