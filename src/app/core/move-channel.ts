import type { Id } from '../../store/record-type.ts';
import type { Place } from '../contract/app.ts';
import type { AppRecord } from './lifecycle.ts';
import { type Services, unlessUnreadable } from './services.ts';
import { noteMove } from './space.ts';

/** Gives a channel's records its new id. Safe to repeat, and a second try finishes the job. */
export async function moveChannel(services: Services, from: Place, channel: string): Promise<void> {
  if (channel === from.channel) return;
  const to = { ...from, channel };
  await unlessUnreadable(services, noteMove(services, from, channel), undefined);
  for (const type of services.recordTypes) {
    if (type.lifecycle.move === 'stay') continue;
    for await (const { id, stored } of services.records.scan(type, { ...from })) {
      const isAffected =
        id.channel !== undefined || JSON.stringify(stored).includes(JSON.stringify(from.channel));
      if (isAffected) await moveRecord(services, type, id, from, to);
    }
  }
}

async function moveRecord(
  services: Services,
  type: AppRecord,
  id: Id,
  from: Place,
  to: Place,
): Promise<void> {
  const { move } = type.lifecycle;
  const [source, target] = [type.at(id), type.at({ ...id, channel: to.channel })];
  const isReadable = await services.records.transact([source, target], (records) => {
    const record = records.getOr(source, 'unreadable');
    if (record === 'unreadable') return false;
    if (record === source.fallback) return true;
    const renamed = withChannelRenamed(record, from.channel, to.channel);
    const step = { records, now: services.now() };
    if (source.key !== target.key) records.remove(source);
    records.overwrite(target, typeof move === 'function' ? move(renamed, from, to, step) : renamed);
    return true;
  });
  if (isReadable || source.key === target.key) return;

  // It moves as it is stored, because the host may yet mend it.
  await services.store.updateAll([source.key, target.key], (current) => ({
    writes: new Map([
      [target.key, current.get(source.key) ?? current.get(target.key)],
      [source.key, undefined],
    ]),
    result: undefined,
  }));
}

function withChannelRenamed(record: unknown, from: string, to: string): unknown {
  return JSON.parse(JSON.stringify(record), (field, value: unknown) =>
    field === 'channel' && value === from ? to : value,
  );
}
