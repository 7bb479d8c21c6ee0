import { existsSync, realpathSync, renameSync } from 'node:fs';
import { DatabaseSync, type DatabaseSyncInstance } from '@photostructure/sqlite';
import { PATIENCE_MS, sortsBefore, storeError, type Row } from './backend.ts';
import type { Scratch } from './scratch.ts';
import { failedWith, STORED_TEXT } from './sqlite.ts';

/** More rows than a page can hold. Past this many failures in a row, a search takes longer strides. */
const SHORT_STRIDES = 1000;

const isDamage = (error: unknown): boolean => failedWith(error, 'corrupt', 'notADatabase', 'io');

/** Reads the whole of an SQLite file, and gives the first thing that is wrong with it. */
export function findDamage(file: string): string | undefined {
  return reading(file, (db) => {
    try {
      const found = db.prepare('PRAGMA integrity_check(1)').get() as { integrity_check: string };
      const verdict = found.integrity_check.replace(/^\*\*\*.*\n/, '');
      return verdict === 'ok' ? undefined : verdict;
    } catch (error) {
      if (isDamage(error)) return (error as Error).message;
      throw error;
    }
  });
}

/** Renames a damaged file, with its log, so that a new store can take its place. */
export function moveAway(file: string, suffix: string): string {
  const real = realpathSync(file);
  for (const ending of ['-shm', '-wal', '']) {
    if (existsSync(real + ending)) renameSync(real + ending, real + suffix + ending);
  }
  return real + suffix;
}

export interface Losses {
  readonly keys: readonly string[];
  /** False if the list of keys is damaged too, so that more may be lost than it shows. */
  readonly complete: boolean;
}

/**
 * Copies every row that can be read. The rows and the list of keys lie on different pages, so the
 * rows survive damage to the list, and the list names the rows that did not.
 */
export function salvage(file: string, into: Scratch): Losses {
  return reading(file, (db) => {
    copyRows(db, into);
    return compareWithKeys(db, into);
  });
}

function copyRows(db: DatabaseSyncInstance, into: Scratch): void {
  const next = db.prepare(
    `SELECT rowid, CAST(key AS TEXT) AS key, ${STORED_TEXT} AS text FROM keyv WHERE rowid >= ? ORDER BY rowid LIMIT 1`,
  );
  let failures = 0;
  for (let from = 0; from < Number.MAX_SAFE_INTEGER;) {
    try {
      const row = next.get(from) as { rowid: number; key: string | null; text: string } | undefined;
      if (!row) return;
      if (row.key) into.add(row.key, row.text);
      from = Math.max(from, row.rowid) + 1;
      failures = 0;
    } catch (error) {
      if (!isDamage(error)) throw error;
      from += Math.ceil(1.01 ** Math.max(0, ++failures - SHORT_STRIDES));
    }
  }
}

function compareWithKeys(db: DatabaseSyncInstance, saved: Scratch): Losses {
  const nextKey = db.prepare('SELECT key FROM keyv WHERE key > ? ORDER BY key LIMIT 1');
  const textOf = db.prepare(`SELECT ${STORED_TEXT} AS text FROM keyv WHERE key = ?`);
  const savedKeys = saved[Symbol.iterator]();
  const keys: string[] = [];
  let complete = true;
  for (let last: string | undefined = ''; last !== undefined;) {
    const after: string = last;
    const key = unlessDamaged(() => (nextKey.get(after) as { key: string } | undefined)?.key);
    if (key === undefined) break;
    if (key === DAMAGED || !sortsBefore(after, key)) {
      complete = false;
      last = firstAfter(savedKeys, after);
      continue;
    }
    last = key;
    if (saved.get(key) !== undefined) continue;
    const row = unlessDamaged(() => textOf.get(key) as { text: string } | undefined);
    if (row === DAMAGED || !row) keys.push(key);
    else saved.add(key, row.text);
  }
  return { keys, complete };
}

const DAMAGED = Symbol('damaged');

function unlessDamaged<T>(read: () => T): T | typeof DAMAGED {
  try {
    return read();
  } catch (error) {
    if (isDamage(error)) return DAMAGED;
    throw error;
  }
}

function firstAfter(rows: Iterator<Row>, key: string): string | undefined {
  for (let row = rows.next(); !row.done; row = rows.next()) {
    if (sortsBefore(key, row.value[0])) return row.value[0];
  }
  return undefined;
}

function reading<T>(file: string, read: (db: DatabaseSyncInstance) => T): T {
  let db: DatabaseSyncInstance | undefined;
  try {
    db = new DatabaseSync(file, { readOnly: true, timeout: PATIENCE_MS });
    return read(db);
  } catch (error) {
    throw storeError(error);
  } finally {
    db?.close();
  }
}
