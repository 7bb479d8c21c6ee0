import { EventEmitter } from 'node:events';
import { accessSync, closeSync, constants, mkdirSync, openSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { KeyvStoreAdapter, StoredData } from 'keyv';
import Database from 'libsql';
import { PATIENCE_MS, StoreError, storeError, type Backend, type Row } from './backend.ts';
import { checkpointsOf } from './checkpoints.ts';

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

export async function openSqlite(path: string): Promise<Backend> {
  const file = path === ':memory:' ? undefined : prepareFile(path);
  const db = new Database(file ?? path);
  await attempt(db, () => db.exec(SET_UP));
  const insert = db.prepare('INSERT INTO keyv VALUES (?, ?) ON CONFLICT DO NOTHING');
  const replace = db.prepare('UPDATE keyv SET value = ? WHERE key = ? AND value = ?');
  const remove = db.prepare('DELETE FROM keyv WHERE key = ? AND value = ?');
  const range = db
    .prepare('SELECT key, value FROM keyv WHERE key >= ? AND key < ? ORDER BY key LIMIT ?')
    .raw();

  const checkpoints = file === undefined ? undefined : checkpointsOf(file);

  return {
    adapter: new SqliteAdapter(db),
    attempt: (step) => attempt(db, step),
    swap(key, expected, next) {
      checkpoints?.soon();
      if (expected === undefined) return write(db, insert, [key, next]);
      if (next === undefined) return write(db, remove, [key, expected]);
      return write(db, replace, [next, key, expected]);
    },
    page: (from, to, limit) => range.all([from, to, limit]) as Row[],
    risks: () => [],
    async close() {
      if (!db.open) return;
      db.close();
      await checkpoints?.close();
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

async function attempt<T>(db: Database.Database, step: () => T | Promise<T>): Promise<T> {
  const deadline = performance.now() + PATIENCE_MS;
  for (let pause = 1; ; pause = Math.min(pause * 2, 32)) {
    if (!db.open) throw new StoreError('The store is closed');
    try {
      return await step();
    } catch (error) {
      const busy = String((error as { code?: unknown }).code).startsWith('SQLITE_BUSY');
      if (!busy || performance.now() > deadline) throw storeError(error);
    }
    await sleep(pause * Math.random());
  }
}

/**
 * True if a row changed. The lock is taken first because libsql leaves a prepared statement running
 * when it meets a lock, and until it ends no later write on the connection is committed.
 */
function write(db: Database.Database, statement: Database.Statement, values: unknown[]): boolean {
  db.exec('BEGIN IMMEDIATE');
  try {
    const { changes } = statement.run(values);
    db.exec('COMMIT');
    return changes > 0;
  } catch (error) {
    if (db.inTransaction) db.exec('ROLLBACK');
    throw error;
  }
}

/** Keyv's adapter for the same table as @keyv/sqlite, whose driver needs a compiler. */
class SqliteAdapter extends EventEmitter implements KeyvStoreAdapter {
  readonly opts = { dialect: 'sqlite' };
  readonly #db: Database.Database;
  readonly #select: Database.Statement;

  constructor(db: Database.Database) {
    super();
    this.#db = db;
    this.#select = db.prepare('SELECT value FROM keyv WHERE key = ?').raw();
  }

  get<Value>(key: string): Promise<StoredData<Value> | undefined> {
    const row = this.#select.get([key]) as [string] | undefined;
    return Promise.resolve(row?.[0] as StoredData<Value> | undefined);
  }

  set(key: string, text: string): void {
    write(this.#db, this.#db.prepare('REPLACE INTO keyv VALUES (?, ?)'), [key, text]);
  }

  delete(key: string): Promise<boolean> {
    const statement = this.#db.prepare('DELETE FROM keyv WHERE key = ?');
    return Promise.resolve(write(this.#db, statement, [key]));
  }

  clear(): Promise<void> {
    this.#db.exec('DELETE FROM keyv');
    return Promise.resolve();
  }
}
