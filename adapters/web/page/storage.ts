import type { Credentials } from '../../../src/app/contract/web.ts';

type Shelf = 'sessionStorage' | 'localStorage';

/** Some in-app browsers forbid storage. The page then works until it is reloaded. */
export function recall(shelf: Shelf, key: string): unknown {
  try {
    return JSON.parse(window[shelf].getItem(`yukon-${key}`) ?? 'null') ?? undefined;
  } catch {
    return undefined;
  }
}

/** Without a value, forgets. False if storage is forbidden. */
export function remember(shelf: Shelf, key: string, value?: unknown): boolean {
  try {
    if (value === undefined) window[shelf].removeItem(`yukon-${key}`);
    else window[shelf].setItem(`yukon-${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Each tab keeps to its own game, and a new tab without a link takes up the latest. */
const SHELVES = ['sessionStorage', 'localStorage'] as const;

export function findCredentials(): Credentials {
  const link = location.hash.slice(1, 400) || undefined;
  const kept = SHELVES.map((shelf) => recall(shelf, 'credentials') as Credentials | undefined);
  return kept.find((each) => each && (!link || each.link === link)) ?? { link };
}

export function keepCredentials(credentials: Credentials): void {
  const isKept = SHELVES.map((shelf) => remember(shelf, 'credentials', credentials)).some(Boolean);
  // A phone's in-app browser passes the address on to the real one, so there the link stays in it.
  if (isKept && !matchMedia('(pointer: coarse)').matches) {
    history.replaceState(null, '', location.pathname);
  }
}
