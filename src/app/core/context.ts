import type { Place } from '../contract/app.ts';
import { type Words, wordsFor } from '../words/index.ts';
import { NEW_PLAYER, type Player, playerRef, type Settings } from './player.ts';
import { platformOf, type Services } from './services.ts';
import { IF_UNREADABLE, spaceSettings, type SpaceSettings } from './space.ts';

/** Who is asking and from where, as the chat or the browser's link tells it. */
export interface Asker {
  readonly place: Place;
  readonly user: string;
  /** The languages that the platform gives for them and for their space. */
  readonly locale?: string;
  readonly spaceLocale?: string;
  /** Whether they may manage the channel. It may cost a call to the platform. */
  readonly isAdmin: () => Promise<boolean>;
}

/** One request, from a chat or a browser. It is complete when it is made, and never changes. */
export interface Context extends Services, Asker {
  /** Their record as it was when the request came. Throws if it cannot be read. */
  readonly player: () => Player;
  /** Theirs, with the space's default where they have not chosen. */
  readonly settings: Settings;
  readonly space: SpaceSettings;
  /** In the language that they chose, or else in their platform's. */
  readonly words: Words;
}

/** Reads the player and their space's settings, in one call. */
export async function openContext(services: Services, asker: Asker): Promise<Context> {
  const [own, shared] = [playerRef(asker), spaceSettings.at(asker.place)];
  await services.clock.ready();
  return services.records.read([own, shared], (records) => {
    const space = records.getOr(shared, IF_UNREADABLE);
    const settings = settingsOf(records.getOr(own, NEW_PLAYER), space);
    const words = wordsFor(settings.language ?? asker.locale);
    // Not a spread, which on Node 20 is slow to add keys to, and this runs for every click.
    return Object.assign({}, services, asker, {
      player: () => records.get(own),
      settings,
      space,
      words,
    });
  });
}

export function settingsOf({ settings, choseBoards }: Player, { boards }: SpaceSettings): Settings {
  // Boards start public, so `private` can only have been chosen.
  const hasChosen = choseBoards === true || settings.boards === 'private';
  return hasChosen || !boards ? settings : { ...settings, boards };
}

/** A name that was typed and not picked may be nobody's. */
export async function isSomeone(context: Context, user: string): Promise<boolean> {
  const { records, place } = context;
  return (
    (await records.has(playerRef({ place, user }))) ||
    (await platformOf(context, place).namesOf(place, [user])).has(user)
  );
}

/** Names the player to the solver, whose askers take turns. */
export function solverQueue(context: Context): string {
  return playerRef(context).key;
}
