import { EventEmitter } from 'node:events';
import { accessSync, closeSync, constants, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  DatabaseSync,
  type DatabaseSyncInstance,
  type StatementSyncInstance,
} from '@photostructure/sqlite';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import {
  PAGE_BYTES,
  PAGE_ROWS,
  PATIENCE_MS,
  StoreError,
  storeError,
  type Backend,
  type Page,
  type Row,
  type Swap,
} from './backend.ts';
import { checkpointsOf, emptyLog } from './checkpoints.ts';

const ERROR_CODES = { busy: 5, io: 10, corrupt: 11, notADatabase: 26 };
/** A damaged row may hold a number, bytes or nothing. */
export const STORED_TEXT = "CAST(ifnull(value, '') AS TEXT)";
/** How long a write waits for this process's own checkpoint, which ends as soon as the disk can. */
const CHECKPOINT_PATIENCE_MS = 10_000;
/** A busy process can use up its time between two tries, without the lock being held for long. */
const MIN_TRIES = 8;

// SQLite would wait for a lock on the event loop, so `attempt` does the waiting instead. It would
// checkpoint there too, so that is left for a bulk import, which outruns the background checkpoints.
const SET_UP = `
  PRAGMA busy_timeout = 0;
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = NORMAL;
  PRAGMA wal_autocheckpoint = 20000;
  PRAGMA secure_delete = ON;
  CREATE TABLE IF NOT EXISTS keyv (key VARCHAR(255) PRIMARY KEY, value TEXT);
`;

export async function openSqlite(path: string, checkpointWorker?: string): Promise<Backend> {
  const file = path === ':memory:' ? undefined : prepareFile(path);
  const db = new DatabaseSync(file ?? path);
  const checkpoints = file === undefined ? undefined : checkpointsOf(file, checkpointWorker);
  let closed = false;

  async function attempt<T>(step: () => T | Promise<T>): Promise<T> {
    const started = performance.now();
    let patience = PATIENCE_MS;
    for (let tries = 1; ; tries++) {
      if (closed) throw new StoreError('The store is closed');
      try {
        return await step();
      } catch (error) {
        const waited = performance.now() - started;
        if (checkpoints?.isRunning()) {
          patience = Math.min(waited + PATIENCE_MS, CHECKPOINT_PATIENCE_MS);
        }
        const isOutOfTime = waited > patience && tries >= MIN_TRIES;
        if (!failedWith(error, 'busy') || isOutOfTime) throw storeError(error);
      }
      await sleep(Math.min(2 ** (tries - 1), 32) * Math.random());
    }
  }

  await attempt(() => db.exec(SET_UP)).catch((error: unknown) => {
    db.close();
    throw error;
  });
  const insert = db.prepare('INSERT INTO keyv VALUES (?, ?) ON CONFLICT DO NOTHING');
  const unchanged = `key = ? AND ${STORED_TEXT} = CAST(? AS TEXT)`;
  const replace = db.prepare(`UPDATE keyv SET value = ? WHERE ${unchanged}`);
  const remove = db.prepare(`DELETE FROM keyv WHERE ${unchanged}`);
  const bytesOf = db.prepare(
    `SELECT ${STORED_TEXT} AS text, CAST(${STORED_TEXT} AS BLOB) AS bytes FROM keyv WHERE key = ?`,
  );
  const inRange = 'FROM keyv WHERE key >= ? AND key < ? ORDER BY key';
  const sizes = db.prepare(
    `SELECT key, ifnull(octet_length(value), 0) ${inRange} LIMIT ${PAGE_ROWS + 1}`,
  );
  const range = db.prepare(`SELECT key, ${STORED_TEXT} ${inRange}`);
  for (const statement of [sizes, range]) statement.setReturnArrays(true);

  function swapOne({ key, expected, next }: Swap): boolean {
    if (expected === undefined) return insert.run(key, next).changes > 0;
    const write = (stored: string | Uint8Array): boolean =>
      (next === undefined ? remove.run(key, stored) : replace.run(next, key, stored)).changes > 0;
    if (write(expected)) return true;
    // Damaged bytes do not survive being read as text, so such a row is matched by its bytes.
    const row = bytesOf.get(key) as { text: string; bytes: Uint8Array } | undefined;
    return row?.text === expected && write(row.bytes);
  }

  function swapAll(swaps: readonly Swap[]): boolean {
    db.exec('BEGIN IMMEDIATE');
    try {
      const isDone = swaps.every(swapOne);
      if (isDone) db.exec('COMMIT');
      return isDone;
    } finally {
      if (db.isTransaction) db.exec('ROLLBACK');
    }
  }

  function page(from: string, to: string): Page {
    let bytes = 0;
    const next = (sizes.all(from, to) as [string, number][]).find(([, size], at) => {
      const isFull = at === PAGE_ROWS || bytes >= PAGE_BYTES;
      bytes += size;
      return isFull;
    })?.[0];
    return { rows: range.all(from, next ?? to) as Row[], next };
  }

  return {
    adapter: new SqliteAdapter(db),
    attempt,
    swap(swaps) {
      checkpoints?.soon();
      // One statement is a transaction of its own.
      return swaps.length === 1 ? swaps.every(swapOne) : swapAll(swaps);
    },
    page,
    risks: () => [],
    async close() {
      if (closed) return;
      closed = true;
      await checkpoints?.close();
      emptyLog(db);
      db.close();
    },
  };
}

function prepareFile(path: string): string {
  mkdirSync(dirname(path), { recursive: true });
  try {
    closeSync(openSync(path, 'wx', 0o600));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error;
    if (statSync(path).isDirectory()) throw new StoreError('it is a folder');
    // SQLite would open it all the same, and refuse every write until the next restart.
    accessSync(path, constants.W_OK);
  }
  return resolve(path);
}

export function failedWith(error: unknown, ...kinds: (keyof typeof ERROR_CODES)[]): boolean {
  // The low byte is the kind of failure, and the rest its detail.
  const code = ((error as { errcode?: number }).errcode ?? 0) & 0xff;
  return kinds.some((kind) => ERROR_CODES[kind] === code);
}

/** Keyv's adapter for the same table as @keyv/sqlite, whose driver needs a compiler. */
class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = { dialect: 'sqlite' };
  readonly #db: DatabaseSyncInstance;
  readonly #select: StatementSyncInstance;

  constructor(db: DatabaseSyncInstance) {
    super();
    this.#db = db;
    this.#select = db.prepare(`SELECT ${STORED_TEXT} FROM keyv WHERE key = ?`);
    this.#select.setReturnArrays(true);
  }

  async get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    return (await this.getMany([key]))[0] as StoredData<Value>;
  }

  getMany<Value>(keys: string[]): Promise<StoredData<Value | undefined>[]> {
    // In one transaction, so that another process cannot write between two of the reads.
    if (keys.length > 1) this.#db.exec('BEGIN');
    try {
      const rows = keys.map((key) => this.#select.get(key) as [StoredData<Value>] | undefined);
      return Promise.resolve(rows.map((row) => row?.[0]));
    } finally {
      if (this.#db.isTransaction) this.#db.exec('ROLLBACK');
    }
  }

  set(key: string, text: string): void {
    this.#db.prepare('REPLACE INTO keyv VALUES (?, ?)').run(key, text);
  }

  delete(key: string): Promise<boolean> {
    const statement = this.#db.prepare('DELETE FROM keyv WHERE key = ?');
    return Promise.resolve(statement.run(key).changes > 0);
  }

  clear(): Promise<void> {
    this.#db.exec('DELETE FROM keyv');
    return Promise.resolve();
  }
}
