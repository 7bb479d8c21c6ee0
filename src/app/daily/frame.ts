import type { Place } from '../contract/app.ts';
import type { Line } from '../contract/view.ts';
import { button } from '../controls.ts';
import { type Game, isComplete } from '../play/game.ts';
import type { Frame } from '../play/seat.ts';
import { describeLoss, describeWin, progress } from '../play/summary.ts';
import { count, duration } from '../old-words.ts';
import { type Attempt, resultOn } from './attempt.ts';
import { dateLabel } from './calendar.ts';
import type { Day } from './channel.ts';
import { dailyTitle } from './post-view.ts';

/** `open` is the game's day, if that has not closed. */
export function dailyFrame(
  { channel }: Place,
  user: string,
  attempt: Attempt,
  game: Game,
  open?: Day,
): Frame {
  const control: Frame['control'] = (label, action) =>
    button(label, 'daily', channel, user, game.id, String(game.revision), action);
  const restart = control('Restart', 'restart');
  const review = control('Review', 'review');
  const giveUp = { ...control('Give up', 'give-up'), style: 'danger' } as const;
  const endedInTime = (resultOn(attempt, game.id)?.status ?? 'playing') !== 'playing';
  const share = endedInTime ? [button('Share', 'share', channel, game.id)] : [];
  const replay = button('Replay', 'daily-replay', channel, game.id);
  const elsewhere = [
    button('Leaderboard', 'standings', channel),
    ...(open ? [] : [button("Today's daily", 'today', channel)]),
    ...attempt.games
      .filter(({ id }) => id < game.id)
      .map(({ id }) => button(dailyTitle(id), 'attempt', channel, id)),
    button('Casual game', 'my-game'),
  ];
  const facts = isComplete(game) ? [] : [`par ${game.par ?? '?'}`, ...progress(game, game.spent)];
  return {
    audience: 'private',
    title: dailyTitle(game.id),
    moveCount: game.spent,
    lines: [
      [{ bold: `Daily deal · ${dateLabel(game.id)}` }, ...facts.map((fact) => ` · ${fact}`)],
      ...outcome(attempt, game, open),
      ...standing(attempt, game, open),
    ],
    banner: 'You won!',
    control,
    buttons: {
      trailing: [control('More', 'more')],
      menu: [restart, giveUp, ...elsewhere],
      beside: [],
      stuck: [restart, open ? giveUp : review, button('New casual game', 'run', 'new')],
      over: [...share, isComplete(game) ? replay : review, ...elsewhere],
    },
    collapsed: ['Your daily game has moved to another message.'],
  };
}

function outcome({ streak }: Attempt, game: Game, open?: Day): Line[] {
  const { win } = game;
  if (game.gaveUp) return [[`You gave up ${describeLoss(game)}.`]];
  if (!win || !isComplete(game)) return [];
  const time = `Time: ${duration(win.at - game.startedAt)}`;
  return [
    [{ bold: 'You won' }, ` ${describeWin(win.spent, game.par, win.assisted)}!`],
    [open?.serial === streak.serial ? `${time} · streak: ${count(streak.length, 'day')}` : time],
  ];
}

function standing(attempt: Attempt, game: Game, open?: Day): Line[] {
  const result = resultOn(attempt, game.id);
  if (!open) {
    const unranked = result?.status === 'won' ? '' : ", so play from here on isn't ranked";
    return [[`This day has closed${unranked}. It was deal ${game.deal}.`]];
  }
  if (!result) return [["You've had today's ranked attempt, so this game isn't ranked."]];
  if (result.status !== 'playing') return [['The day closes ', { time: open.closesAt }, '.']];
  if (game.spent > 0) return [];
  return [['Fewest moves wins, and undone moves count. Closes ', { time: open.closesAt }, '.']];
}
