import { toMessage } from '../../adapters/discord/message.ts';
import type { View } from '../../src/app/contract/view.ts';
import type { Game } from '../../src/app/records/game.ts';
import { playerKey } from '../../src/app/records/keys.ts';
import { NEW_PLAYER, NO_GAMES, type Player } from '../../src/app/records/player.ts';
import { stateOf } from '../../src/app/referee/outcome.ts';
import { boardView } from '../../src/app/views/board-view.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Store } from '../../src/store/store.ts';
import type { Message, Person, StandIn } from '../../test/discord/stand-in/index.ts';
import { blankMessage } from '../../test/discord/stand-in/messages.ts';

const SERVERS = 100;

/** A player and the message that shows their board. */
export interface Seat {
  readonly person: Person;
  readonly message: Message;
}

export function viewOf(game: Game, user = '1'): View {
  return boardView(wordsFor(), {
    ...stateOf(game, 'moves'),
    kind: 'casual',
    events: [],
    settings: NEW_PLAYER.settings,
    audience: 'public',
    user,
    deal: game.deal,
    hasPrevious: false,
  });
}

/** Sets games up as if they had been played on this Discord, and saves them if there is a store. */
export function openVenue(discord: StandIn, store?: Store) {
  const channels = Array.from({ length: SERVERS }, () => discord.addChannel(discord.addGuild()));
  let players = 0;

  async function save(game: Game): Promise<Seat> {
    const channel = channels[players++ % SERVERS]!;
    const person = discord.addPerson();
    const message = blankMessage(discord.world, channel);
    const player: Player = {
      ...NEW_PLAYER,
      casual: {
        game,
        message: { channel: channel.id, id: message.id, audience: 'public' },
        counted: true,
      },
      tallies: { yukon: { ...NO_GAMES, played: 1 } },
      touchedAt: game.touchedAt,
    };
    const place = { platform: 'discord', space: channel.guild!, channel: channel.id };
    const key = playerKey({ place, user: person.id });
    await store?.update(key, () => ({ save: player, result: undefined }));
    return { person, message };
  }

  /** Each game is saved for `copies` players, of whom one will click. */
  return async function seat(games: readonly Game[], copies = 1): Promise<Seat[]> {
    const seats: Seat[] = [];
    for (const game of games) {
      for (let copy = 1; copy < copies; copy++) await save(game);
      const { person, message } = await save(game);
      const { content, components } = toMessage(viewOf(game, person.id)).body;
      discord.world.messages.set(message.id, Object.assign(message, { content, components }));
      seats.push({ person, message });
    }
    return seats;
  };
}
