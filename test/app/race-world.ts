import type { Options } from '../../src/app/contract/commands.ts';
import { readControl } from '../../src/app/reading/controls.ts';
import { races } from '../../src/app/races/record.ts';
import { shown } from '../support/memory-chat.ts';
import type { Player } from '../support/player.ts';
import { secretRace, sprint, sprintSolver, type Step } from '../support/races.ts';
import { GENERAL } from '../support/records.ts';
import { setUp } from './setup.ts';

/** Long enough for a change to reach a race's message. */
export const BATCH = 12_000;

/** A chat in which Ann has just started a race. */
export async function raceWorld(options: Options = {}, given: Parameters<typeof setUp>[0] = {}) {
  const world = await setUp({ solver: sprintSolver(), ...given });
  const { ann, bob, chat, store } = world;
  // The chat in memory knows no names, so an opponent must have been seen before.
  await bob.set('Use text board');
  const post = (await ann.run('race', options)).main;
  const race = await secretRace(store);
  const message = chat.room().find(({ id }) => id === post.id)!;
  return {
    ...world,
    post,
    race,
    message,
    ref: races.at({ ...GENERAL, race: readControl(post.buttons[0].id)!.values[0] as string }),
    /** The race's message as it now stands. */
    board: () => shown(message),
    async run(player: Player, ...steps: Step[]) {
      await player.press('Join', post);
      return sprint(player, race, steps);
    },
  };
}

export async function forget(player: Player): Promise<void> {
  await player.run('forget');
  await player.press('Delete everything');
}
