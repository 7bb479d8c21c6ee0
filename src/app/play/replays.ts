import type { Line, View } from '../contract/view.ts';
import { type Call, tell } from '../core/call.ts';
import { button, type ControlArguments } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { finishedRef, openFinished } from './finished.ts';
import { endingOf, isComplete } from './game.ts';
import { type Handled, refuse } from './reply.ts';
import { replayOf, type Snapshot } from './snapshot.ts';
import { type Caption, dealTitle, sceneOf } from './views/scene.ts';

export interface Replay {
  readonly view: View;
  /** Absent for a shared game. */
  readonly owner?: string;
  /** What the button that posts it carries. */
  readonly order: ControlArguments<'post-replay'>;
  /** Also tells the player, in private, that it was posted. */
  readonly confirms?: boolean;
}

/**
 * Its players post a replay to the channel, and anyone else gets a private showing. So does a
 * player whose boards are private, until they have `agreed` to post it.
 */
export async function showReplay(
  call: Call,
  { view, owner, order, confirms }: Replay,
  agreed: boolean,
): Handled {
  const [channel, , id] = order;
  if (owner !== undefined && owner !== call.user) return tell(call, view);
  if (owner !== undefined && call.settings.boards === 'private' && !agreed)
    return tell(call, {
      ...view,
      controls: [[button(call.words.buttons.postToChannel, 'post-replay', ...order)]],
    });
  return { post: view, what: `replay:${id}`, channel, confirms: confirms && !agreed };
}

export async function replayFinished(
  call: Call,
  channel: string,
  id: string,
  agreed = false,
): Handled {
  const { words } = call;
  const finished = openFinished(await call.records.get(finishedRef(call, id)));
  if (!finished || !isComplete(finished.game)) return refuse(words.casual.noLongerKept);
  const { game, user } = finished;
  const title = dealTitle(words, game.history.rules, game.deal);
  const ending = endingOf(game);
  const heading = user
    ? words.replay.ofPlayer(title, user, ending)
    : words.replay.ofTable(title, ending);
  const view = replayView(
    words,
    replayOf(game.history, ending.score),
    { title, deck: call.settings.deck },
    heading,
  );
  return showReplay(call, { view, owner: user, order: [channel, 'finished', id] }, agreed);
}

/** A game from deal to win, as an animation. */
export function replayView(
  words: Words,
  snapshots: readonly Snapshot[],
  { title, deck }: Omit<Caption, 'banner'>,
  heading: Line,
): View {
  const caption = { title, deck, banner: words.replay.banner };
  return {
    lines: [heading],
    picture: {
      drawing: { kind: 'replay', scenes: snapshots.map((each) => sceneOf(words, each, caption)) },
      alt: words.replay.alt(title, snapshots.at(-1)?.moveCount ?? 0),
      text: [[words.replay.notMade]],
    },
  };
}
