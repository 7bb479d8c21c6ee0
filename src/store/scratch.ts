import { DatabaseSync } from '@photostructure/sqlite';
import type { Row } from './backend.ts';

const PAGE_ROWS = 200;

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
  const page = db.prepare(`SELECT * FROM texts WHERE key >= ? ORDER BY key LIMIT ${PAGE_ROWS}`);
  page.setReturnArrays(true);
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
      for (let from: string | undefined = ''; from !== undefined;) {
        const rows = page.all(from) as Row[];
        from = rows.length === PAGE_ROWS ? rows.pop()?.[0] : undefined;
        yield* rows;
      }
    },
    close: () => db.close(),
  };
}
