import { cardsHome } from '../../engine/board.ts';
import { present } from '../../engine/history.ts';
import type { Line } from '../contract/view.ts';
import { button } from '../controls.ts';
import { boardOf, type Game, isComplete } from '../play/game.ts';
import { dealTitle } from '../play/scene.ts';
import type { Frame } from '../play/seat.ts';
import { describeGame, describeLoss, describeWin, ruleReminder } from '../play/summary.ts';
import type { Player } from '../players/player.ts';
import { nameOf } from '../old-words.ts';
import type { Finished } from '../play/finished.ts';

export function casualFrame(user: string, player: Player, game: Game, rival?: Finished): Frame {
  const { moveCount } = present(game.history);
  const control: Frame['control'] = (label, action) =>
    button(label, 'casual', user, game.id, String(game.revision), action);
  const next = button('New deal', 'next', user, game.id);
  const previous = player.setAside ? [button('Previous game', 'previous', user, game.id)] : [];
  const challenge = button('Challenge', 'challenge', game.id);
  const restart = control('Restart', 'restart');
  const review = control('Review', 'review');
  const isPrivate = player.settings.boards === 'private';

  const lines: Line[] = [[{ user }, ` · ${describeGame(game, moveCount)}`], ...ruleReminder(game)];
  const win = isComplete(game) ? game.win : undefined;
  if (win) lines.push([{ bold: 'You won' }, ` ${describeWin(win.moves, game.par, win.assisted)}!`]);
  if (game.gaveUp)
    lines.push([`You gave up ${describeLoss(game)}. Review shows if and where it was lost.`]);
  if (rival) lines.push(rivalLine(game, rival, win !== undefined || game.gaveUp));

  return {
    audience: isPrivate ? 'private' : 'public',
    title: dealTitle(game),
    moveCount,
    lines,
    banner: 'You won!',
    control,
    buttons: {
      trailing: [control('More', 'more')],
      menu: [
        restart,
        { ...control('Give up', 'give-up'), style: 'danger' },
        next,
        ...previous,
        button('Settings', 'run', 'settings'),
        button('Help', 'run', 'help'),
      ],
      beside: game.spent === 0 ? previous : [],
      stuck: [restart, next, review],
      over: win
        ? [next, challenge, button('Replay', 'replay', game.id), ...previous]
        : [review, restart, next, challenge, ...previous],
    },
    collapsed: [{ user }, "'s game has moved to another message."],
  };
}

/** "won in 41 moves" or "gave up with 12 cards home". */
export function describeOutcome(game: Game): string {
  const { win } = game;
  return win
    ? `won ${describeWin(win.moves, undefined, win.assisted)}`
    : `gave up ${describeLoss(game)}`;
}

function rivalLine(game: Game, rival: Finished, isOver: boolean): Line {
  const original: Line = [
    { bold: 'Challenge: ' },
    nameOf(rival.user),
    ` ${describeOutcome(rival.game)}.`,
  ];
  if (!isOver) return original;
  const [mine, theirs] = [merit(game), merit(rival.game)];
  const lead = mine.map((score, index) => score - (theirs[index] ?? 0)).find(Boolean) ?? 0;
  if (lead === 0) return [...original, " It's a tie."];
  return [...original, lead > 0 ? ' You did better!' : ' They keep the lead.'];
}

/** Compared in order, and higher is better. */
function merit(game: Game): number[] {
  const { win } = game;
  return win ? [win.assisted ? 1 : 2, -win.moves] : [0, cardsHome(boardOf(game).home)];
}
