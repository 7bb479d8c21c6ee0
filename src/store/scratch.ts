import { DatabaseSync } from '@photostructure/sqlite';
import type { Row } from './backend.ts';

/** A map of texts that may be larger than memory. */
export interface Scratch extends Iterable<Row> {
  readonly size: number;
  get(key: string): string | undefined;
  /** Does nothing if the key is taken. */
  add(key: string, text: string): void;
  close(): void;
}

/** Kept in a temporary file that SQLite deletes, however the process ends. Iterates in key order. */
export function openScratch(): Scratch {
  const db = new DatabaseSync('');
  db.exec('PRAGMA journal_mode = OFF; CREATE TABLE texts (key TEXT PRIMARY KEY, text TEXT); BEGIN');
  const insert = db.prepare('INSERT INTO texts VALUES (?, ?) ON CONFLICT DO NOTHING');
  const select = db.prepare('SELECT text FROM texts WHERE key = ?');
  const first = db.prepare('SELECT * FROM texts ORDER BY key LIMIT 1');
  const next = db.prepare('SELECT * FROM texts WHERE key > ? ORDER BY key LIMIT 1');
  for (const statement of [first, next]) statement.setReturnArrays(true);
  let size = 0;
  return {
    get size() {
      return size;
    },
    get: (key) => (select.get(key) as { text: string } | undefined)?.text,
    add(key, text) {
      size += insert.run(key, text).changes;
    },
    *[Symbol.iterator]() {
      // A row at a time, since each may be megabytes long.
      let row = first.get() as Row | undefined;
      for (; row; row = next.get(row[0]) as Row | undefined) yield row;
    },
    close: () => db.close(),
  };
}
