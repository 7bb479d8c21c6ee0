import { keyOf, partsOf } from '../../store/records.ts';
import {
  type Call,
  type Handled,
  platformOf,
  refuse,
  rewrite,
  spacePrefix,
  tell,
} from '../call.ts';
import { finishedGames } from '../play/finished.ts';
import { withoutMover } from '../play/movers.ts';
import type { Place } from '../contract/app.ts';
import { button } from '../controls.ts';
import { forgetAttempts } from '../daily/forget.ts';
import { tables, withoutUser } from '../table/table.ts';
import { playerKey, players } from './player.ts';

export function askToForget(call: Call): Handled {
  const scope = platformOf(call, call.place).sharesUsers ? ', in every server' : '';
  return tell(call, {
    lines: [
      [{ bold: 'Delete all that I store about you?' }],
      [`That is your games, settings, stats, streaks and standings${scope}. It can't be undone.`],
    ],
    controls: [
      [
        { ...button('Delete everything', 'forget', call.user, 'yes'), style: 'danger' },
        button('Cancel', 'forget', call.user, 'no'),
      ],
    ],
  });
}

export async function answerForget(call: Call, asker: string, answer: 'yes' | 'no'): Handled {
  if (asker !== call.user) return refuse('That question was for someone else.');
  if (answer === 'no') return rewrite(call, { lines: [['Nothing was deleted.']] });
  for (const space of await spacesOf(call)) await forgetIn(call, { ...call.place, space });
  return rewrite(call, {
    lines: [['Done: your data is deleted. Messages that were already posted stay in the chat.']],
  });
}

async function spacesOf(call: Call): Promise<Set<string>> {
  const spaces = new Set([call.place.space]);
  if (!platformOf(call, call.place).sharesUsers) return spaces;
  // By key alone, so that a record that cannot be read is still found.
  for await (const [key] of call.store.scan(keyOf('player', call.place.platform, call.user, ''))) {
    spaces.add(partsOf(key).at(-1) ?? '');
  }
  return spaces;
}

async function forgetIn(call: Call, place: Place): Promise<void> {
  const { user } = call;
  await forgetAttempts(call, place, user);
  for await (const [key] of tables(call).scan(spacePrefix('table', place))) {
    await tables(call).amend(key, (table) => withoutUser(table, user));
  }
  for await (const [key, finished] of finishedGames(call).scan(spacePrefix('finished', place))) {
    if (finished.user === user) await finishedGames(call).remove(key);
    if (finished.movers?.includes(user)) {
      await finishedGames(call).amend(key, (kept) => ({
        ...kept,
        movers: kept.movers && withoutMover(kept.movers, user),
      }));
    }
  }
  // Last, because it is what leads a second try back to this space.
  await players(call).remove(playerKey({ place, user }));
}
