import { type Call, rewrite, tell } from '../core/call.ts';
import { type Handled, refuse } from '../play/reply.ts';
import { solutionsView } from '../puzzles/index.ts';
import { button } from '../reading/controls.ts';
import { findRace } from './join.ts';
import { races } from './record.ts';

/** Steps through a sprint's solutions, in private. Without `index`, it is a new message. */
export async function showSolution(call: Call, id: string, index?: string, step = '0'): Handled {
  const { words, settings } = call;
  const ref = races.at({ ...call.place, race: id });
  const race = await call.records.read([ref], (records) => findRace(call, records, id));
  if ('refused' in race) return race;
  if (!race.ended) return refuse(words.races.secretsWait);
  const puzzles = race.cards.form === 'sprint' ? race.cards.puzzles : [];
  const page = { index: Number(index ?? 0), step: Number(step) };
  const view = solutionsView(words, settings, puzzles, page, (label, to) =>
    button(label, 'race-solutions', id, String(to.index), String(to.step)),
  );
  if (!view) return refuse(words.general.unknownButton);
  return index === undefined ? tell(call, view) : rewrite(call, view);
}
