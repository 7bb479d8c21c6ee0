import type { Adapter, Host, PlatformSetup } from '../common/adapter.ts';
import { HttpError, type Route } from '../common/http.ts';
import { InFlight } from '../common/in-flight.ts';
import { assetRoutes } from './assets.ts';
import { isPlayer, PLACE } from './channel.ts';
import { Chat } from './chat.ts';
import { Feeds } from './feeds.ts';
import { guarded } from './guard.ts';
import { chatRoutes } from './routes.ts';

/** A chat of one channel and two players, in the browser. It needs no settings. */
export const playground: PlatformSetup = { open, diagnose: () => Promise.resolve([]) };

function open(host: Host): Adapter {
  const feeds = new Feeds();
  const chat = new Chat(host, (change, message) => feeds.announce(change, message));
  const inFlight = new InFlight();
  let ready = false;

  const whileReady = (route: Route): Route => ({
    ...route,
    handle(request, response, url) {
      if (!ready) throw new HttpError(503, 'The bot is starting or stopping. Try again shortly.');
      return inFlight.track(Promise.resolve(route.handle(request, response, url)));
    },
  });

  return {
    name: PLACE.platform,
    sharesUsers: false,
    routes: [...assetRoutes(), ...chatRoutes(host, chat, feeds).map(whileReady)].map(guarded),

    async post(place, view) {
      const { id } = await chat.add({ view });
      return { channel: place.channel, id: String(id) };
    },
    async edit(_place, message, view) {
      return (await chat.edit(Number(message.id), view)) ? undefined : { refused: 'message-gone' };
    },
    async remove(_place, message) {
      await chat.remove(Number('handle' in message ? message.handle : message.id));
      return true;
    },
    async sendDirect(_place, user, view) {
      if (!isPlayer(user)) return false;
      await chat.add({ view, onlyFor: user });
      return true;
    },
    namesOf: (_place, users) =>
      Promise.resolve(new Map(users.filter(isPlayer).map((player) => [player, player]))),

    async start() {
      await chat.load();
      await host.app
        .greet(PLACE)
        .catch((err: unknown) => host.log.warn({ err }, 'Could not say hello in the playground'));
      ready = true;
    },
    isReady: () => ready,
    async stop() {
      ready = false;
      await inFlight.drained();
      feeds.closeAll();
    },
  };
}
