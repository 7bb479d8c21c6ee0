import { type Call, type Handled, platformOf, quietly } from '../call.ts';
import type { MessageRef } from '../contract/app.ts';
import { boardView, type Overlay } from './board-view.ts';
import type { Seat, Sitting } from './seat.ts';

/** Brings a game to the bottom of the channel as it stands. */
export async function showGame(call: Call, seat: Seat, overlay?: Overlay): Handled {
  const found = await seat.update(() => ({ result: undefined }));
  return found ? sendBoard(call, seat, found.sitting, overlay) : seat.empty;
}

/** Sends the board as a new message, which takes over from the last one. */
export async function sendBoard(
  call: Call,
  seat: Seat,
  sitting: Sitting,
  overlay?: Overlay,
): Promise<undefined> {
  const sent = await call.conversation.reply(boardView(sitting, overlay), sitting.frame.audience);
  await quietly(call, 'record a board', adopt(call, seat, sitting, sent));
  if (sent && sent.channel !== call.place.channel && seat.movedTo) {
    await quietly(call, 'follow a board to its DM', seat.movedTo(sent.channel));
  }
}

/** Shows the board in the message that was clicked. */
export async function redrawBoard(
  call: Call,
  seat: Seat,
  sitting: Sitting,
  overlay?: Overlay,
): Promise<undefined> {
  const elsewhere = call.clicked && !sameMessage(call.clicked, sitting.game.message);
  // A message that the game does not know as its own may be one that others can see.
  if (elsewhere && sitting.frame.audience === 'private')
    return sendBoard(call, seat, sitting, overlay);
  await call.conversation.replace(boardView(sitting, overlay));
  if (elsewhere) await quietly(call, 'record a board', adopt(call, seat, sitting, call.clicked));
  return undefined;
}

/** Shrinks a message whose place the sitting's board has taken. */
export async function collapse(
  call: Call,
  message: MessageRef | undefined,
  { game, frame }: Sitting,
): Promise<void> {
  if (!message) return;
  const place = { ...call.place, channel: message.channel };
  const edit = platformOf(call, place).edit(place, message, {
    lines: [frame.collapsed],
    sequence: game.revision,
  });
  await quietly(call, 'collapse a board', edit);
}

async function adopt(call: Call, seat: Seat, shown: Sitting, message?: MessageRef): Promise<void> {
  const done = await seat.update(({ game }) => {
    if (sameMessage(message, game.message)) return { result: undefined, passive: true };
    // When two boards race, the one that shows the older game gives way.
    const overtaken =
      game.id !== shown.game.id ||
      (game.revision > shown.game.revision && !sameMessage(game.message, shown.game.message));
    if (overtaken) return { result: message, passive: true };
    return { game: { ...game, message }, result: game.message, passive: true };
  });
  await collapse(call, done?.result, shown);
}

function sameMessage(a: MessageRef | undefined, b: MessageRef | undefined): boolean {
  return a?.id === b?.id && a?.channel === b?.channel;
}
