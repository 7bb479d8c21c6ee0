import { randomUUID } from 'node:crypto';
import { HttpError, send, type Route } from '../../adapters/common/http.ts';
import { keyOf } from '../store/records.ts';
import type { Store } from '../store/store.ts';

// `yukon doctor` leaves a random answer in the store and asks PUBLIC_URL for it. Only a bot on the
// same store can give it, whichever replica that is.
const PATH = '/doctor/';
const keyFor = (id: string): string => keyOf('doctor', id);

export interface Probe {
  readonly path: string;
  readonly answer: string;
  remove(): Promise<void>;
}

export async function plantProbe(store: Store): Promise<Probe> {
  const [id, answer] = [randomUUID(), randomUUID()];
  await store.update(keyFor(id), () => ({ save: answer, result: undefined }));
  return {
    path: PATH + id,
    answer,
    remove: () => store.update(keyFor(id), () => ({ remove: true, result: undefined })),
  };
}

export function probeRoute(store: Store): Route {
  return {
    method: 'GET',
    path: `${PATH}*`,
    async handle(_, response, { pathname }) {
      const answer = await store.get(keyFor(pathname.slice(PATH.length)));
      if (typeof answer !== 'string') throw new HttpError(404, 'There is nothing here.');
      send(response, 200, answer, { 'cache-control': 'no-store' });
    },
  };
}
