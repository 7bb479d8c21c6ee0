import type { Labels } from '../../../src/app/contract/web.ts';
import type { ServerMessage } from '../protocol.ts';
import { Connection } from './connection.ts';
import { Courier } from './courier.ts';
import { byId } from './dom.ts';
import { Game } from './game.ts';
import { remember } from './storage.ts';

const banner = byId('banner');
let labels: Labels | undefined;
let game: Game | undefined;
let isResuming = false;
/** Why the server closed the connection, if it said. */
let reason: string | undefined;

const courier = new Courier((act) => connection.send(act));
const connection: Connection = new Connection({
  received,
  lost() {
    courier.pause();
    const text = reason ?? banner.dataset.offline ?? '';
    if (banner.textContent !== text) banner.textContent = text;
    reason = undefined;
  },
});

function received(message: ServerMessage): void {
  if (message.type === 'welcome') {
    // The player has chosen another language since the table was laid.
    if (game && labels?.language !== message.labels.language) location.reload();
    labels = message.labels;
    document.documentElement.lang = labels.language;
    banner.dataset.offline = labels.offline;
    isResuming = true;
  } else if (message.type === 'goodbye') {
    reason = message.reason;
    if (!message.retry) showDoor(message.reason);
  } else if (message.type === 'update') {
    if (!game && labels && message.state) {
      byId('door').hidden = true;
      byId('table').hidden = false;
      game = new Game(labels, message.state, courier);
    }
    game?.receive(message, message.answers);
    if (!isResuming) return;
    isResuming = false;
    banner.textContent = '';
    game?.resume();
  }
}

/** Puts the table away, and says why. */
function showDoor(text: string): void {
  remember('sessionStorage', 'act');
  (byId('dialog') as HTMLDialogElement).close();
  banner.textContent = '';
  byId('table').hidden = true;
  byId('door').hidden = false;
  byId('door-text').textContent = text;
}

// A new link opened in this tab changes only the fragment, which loads nothing by itself.
addEventListener('hashchange', () => {
  remember('sessionStorage', 'act');
  location.reload();
});
