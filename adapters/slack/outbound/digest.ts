import { createHash } from 'node:crypto';

/** Tells whether two values are the same, without keeping the names that they may hold. */
export function digestOf(value: object): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 22);
}
