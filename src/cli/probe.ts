import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { HttpError, send, type Route } from '../../adapters/common/http.ts';
import type { RecordStore } from '../store/record-store.ts';
import { recordType } from '../store/record-type.ts';

// `yukon doctor` leaves a random answer in the store and asks PUBLIC_URL for it. Only a bot on the
// same store can give it, whichever replica that is.
const PATH = '/doctor/';
const answers = recordType({ name: 'doctor', key: ['id'], schema: z.string() });

export interface Probe {
  readonly path: string;
  readonly answer: string;
  remove(): Promise<void>;
}

export async function plantProbe(records: RecordStore): Promise<Probe> {
  const [id, answer] = [randomUUID(), randomUUID()];
  await records.overwrite(answers.at({ id }), answer);
  return {
    path: PATH + id,
    answer,
    remove: () => records.remove(answers.at({ id })),
  };
}

export function probeRoute(records: RecordStore): Route {
  return {
    method: 'GET',
    path: `${PATH}*`,
    async handle(_, response, { pathname }) {
      const answer = await records.get(answers.at({ id: pathname.slice(PATH.length) }));
      if (answer === undefined) throw new HttpError(404, 'There is nothing here.');
      send(response, 200, answer, { 'cache-control': 'no-store' });
    },
  };
}
