import { setTimeout as sleep } from 'node:timers/promises';
import { toMessage } from '../../adapters/discord/message.ts';
import { GAMES_KEPT } from '../../src/app/casual/earlier-games.ts';
import { casualFrame } from '../../src/app/casual/frame.ts';
import type { CasualOutcome } from '../../src/app/casual/kind.ts';
import type { View } from '../../src/app/contract/view.ts';
import { NEW_PLAYER, type Player, playerRef } from '../../src/app/core/player.ts';
import type { Game } from '../../src/app/core/stored-game.ts';
import { NO_GAMES } from '../../src/app/core/tally.ts';
import { finishedGames } from '../../src/app/play/finished.ts';
import { isOver } from '../../src/app/play/game.ts';
import { stateOf } from '../../src/app/play/outcome.ts';
import { boardView } from '../../src/app/play/views/board.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import type { Store } from '../../src/store/store.ts';
import type { Interaction, Message, Person, StandIn } from '../../test/discord/stand-in/index.ts';
import { blankMessage } from '../../test/discord/stand-in/messages.ts';

const SERVERS = 100;
const GIVE_UP_MS = 60_000;
const ON_ITS_WAY = wordsFor().discord.onItsWay;

/** A player and the message that shows their board. */
export interface Clicker {
  readonly person: Person;
  readonly message: Message;
}

export const buttonsOn = ({ components }: Message) => components.flatMap((row) => row.components);

export function press({ person, message }: Clicker, label: string): Interaction {
  const button = buttonsOn(message).find((each) => each.label === label);
  if (!button) throw new Error(`There is no "${label}" button on: ${message.content}`);
  return person.click(message, button.custom_id);
}

export function viewOf(game: Game, user = '1'): View {
  const outcome: CasualOutcome = {
    ...stateOf(game, 'moves'),
    ref: { kind: 'casual' },
    events: [],
    settings: NEW_PLAYER.settings,
    audience: 'public',
    user,
    deal: game.deal,
    hasPrevious: false,
  };
  return boardView(wordsFor(), outcome, casualFrame(wordsFor(), outcome));
}

export type Venue = ReturnType<typeof openVenue>;

/** A Discord of many servers, with ways to put players in it. */
export function openVenue(discord: StandIn) {
  const channels = Array.from({ length: SERVERS }, () => discord.addChannel(discord.addGuild()));
  let turn = 0;
  const nextChannel = () => channels[turn++ % SERVERS]!;

  /** Saves a player who is at `game` and has left `earlier` behind, and shows their board. */
  async function addPlayer(store: Store, game: Game, earlier: readonly Game[]): Promise<Clicker> {
    const channel = nextChannel();
    const person = discord.addPerson();
    const message = blankMessage(discord.world, channel);
    const casual = (each: Game) => ({
      game: each,
      message: {
        channel: channel.id,
        id: message.id,
        audience: 'public' as const,
        postedAt: each.startedAt,
      },
      counted: true,
    });
    const player: Player = {
      ...NEW_PLAYER,
      casual: casual(game),
      earlier: earlier.map((each) => ({ ...casual(each), leftFinished: false })),
      tallies: { yukon: { ...NO_GAMES, played: 1 + earlier.length } },
      touchedAt: game.touchedAt,
    };
    const place = { platform: 'discord', space: channel.guild!, channel: channel.id };
    const save = (key: string, value: object) =>
      store.update(key, () => ({ save: value, result: undefined }));
    await save(playerRef({ place, user: person.id }).key, player);
    if (isOver(game))
      await save(finishedGames.at({ ...place, game: game.id }).key, {
        v: 1,
        user: person.id,
        game,
      });
    const { content, components } = toMessage(viewOf(game, person.id)).body;
    discord.world.messages.set(message.id, Object.assign(message, { content, components }));
    return { person, message };
  }

  return {
    newChannel: () => discord.addChannel(nextChannel().guild),

    /** A player for each game. Each keeps as many games as a player can, taken from `past`. */
    async addPlayers(
      store: Store,
      games: readonly Game[],
      past: readonly Game[],
    ): Promise<Clicker[]> {
      const clickers: Clicker[] = [];
      for (const [index, game] of games.entries()) {
        const earlier = Array.from({ length: GAMES_KEPT - 1 }, (_, age) => ({
          ...past[(index + age + 1) % past.length]!,
          id: `earlier-${age}`,
        }));
        clickers.push(
          await addPlayer(store, { ...game, id: index.toString(36).padStart(10, 's') }, earlier),
        );
      }
      return clickers;
    },

    /** A newcomer types a command to the running bot. Its answer is their board. */
    async ask(command: string, options = {}, channel = nextChannel()): Promise<Clicker> {
      const person = discord.addPerson();
      const message = await answerTo(person.command(channel, command, options));
      if (!message) throw new Error(`The bot did not answer /${command} in time`);
      return { person, message };
    },
  };
}

/** The message that an interaction brings, once it is more than a placeholder. Undefined if none. */
export async function answerTo({
  acknowledged,
  replies,
}: Interaction): Promise<Message | undefined> {
  const giveUpAt = performance.now() + GIVE_UP_MS;
  if (!(await acknowledged)) return undefined;
  while (performance.now() < giveUpAt) {
    const answer = replies.at(-1);
    if (answer && !answer.loading && !answer.content.includes(ON_ITS_WAY)) return answer;
    await sleep(10);
  }
  return undefined;
}
