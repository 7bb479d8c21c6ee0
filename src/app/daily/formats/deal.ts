import { cardsHome } from '../../../engine/board.ts';
import { deal } from '../../../engine/deal.ts';
import { readLine } from '../../../engine/notation.ts';
import { visible } from '../../../engine/position.ts';
import { countWin, NO_GAMES } from '../../core/tally.ts';
import { boardOf, newGame } from '../../play/game.ts';
import { button } from '../../reading/controls.ts';
import { parOf, rulesOf } from '../days/channel.ts';
import { pointsOf } from '../result.ts';
import { playersIn, playersWith, WINNERS_NAMED, winnersIn } from '../standings/ranking.ts';
import { ASSISTED_SIGN, stripLines } from '../strip.ts';
import type { Format } from './format.ts';

/** One deal for everyone, which the fewest moves win. */
export const dealFormat: Format = {
  kind: 'daily',

  newGame(day, start) {
    const { rating } = day;
    const dealt = { number: BigInt(day.deal), rules: rulesOf(day), clicks: readLine(day.clicks) };
    return { game: newGame({ ...dealt, rating }, start) };
  },

  resultOf(_, game, earlier) {
    const { win, gaveUp } = game;
    const unfinished = gaveUp ? 'gave-up' : 'playing';
    return {
      ...earlier,
      date: game.id,
      status: win ? 'won' : unfinished,
      moves: win?.spent ?? game.spent,
      par: game.par ?? 0,
      ms: win ? win.at - game.startedAt : 0,
      home: win ? 52 : Math.max(earlier?.home ?? 0, cardsHome(boardOf(game).home)),
      assisted: game.assisted,
    };
  },

  withTally(record, game, before) {
    const { rules } = game.history;
    const tally = record.tallies[rules] ?? NO_GAMES;
    const counted = before
      ? countWin(tally, before, game, 'spent')
      : { ...tally, played: tally.played + 1 };
    return { ...record, tallies: { ...record.tallies, [rules]: counted } };
  },

  heading({ board, daily, league }, day) {
    const { rating } = day;
    const rules = rulesOf(day);
    const facts = [
      ...(rules === 'yukon' ? [] : [board.rules[rules]]),
      ...(rating ? [league.difficulty[rating]] : []),
      board.par(parOf(day)),
    ];
    return { title: daily.heading(day.date), facts };
  },

  invitation({ board, league }, day) {
    const rules = rulesOf(day);
    const invitation = league.post.invitation(day.closesAt);
    return rules === 'yukon' ? [invitation] : [[board.cousinRule[rules]], invitation];
  },

  opening: ({ daily, league }, day) => ({
    board: visible(deal(BigInt(day.deal))),
    title: daily.title(day.date),
    detail: league.post.par(parOf(day)),
  }),

  solutionButtons: ({ league: { buttons } }, _, day) => [
    button(buttons.solution, 'solution-of', day.deal, rulesOf(day)),
    button(buttons.practise, 'deal', day.deal, rulesOf(day)),
  ],

  recap({ league }, { ranking }, date) {
    const won = winnersIn(ranking);
    const winners = ranking.top
      .slice(0, Math.min(won, WINNERS_NAMED))
      .flatMap(({ user, result }) => (result ? [{ ...result, user }] : []));
    return league.post.recap(date, playersIn(ranking), won, winners);
  },

  /** How the day's best game compares with par. */
  highlight({ league: { post } }, ranking) {
    const [best] = ranking.top;
    if (!best?.result || ranking.unread > 0) return undefined;
    const { status, assisted, moves, par, home } = best.result;
    const { beatPar, matchedPar, parStood, closest } = post.highlight;
    if (status === 'won' && (assisted || moves > par)) return parStood(par);
    // To name one of several equals would slight the others.
    if (playersWith(ranking, best.score) > 1) return undefined;
    if (status !== 'won') return moves > 0 && home > 0 ? closest(best.user, home) : undefined;
    return moves < par ? beatPar(best.user, par - moves) : matchedPar(best.user);
  },

  listed({ league }, result, isOpen) {
    if (isOpen && result.status === 'playing') return [league.stillPlaying(result.home)];
    const points = league.points(pointsOf(result));
    if (result.status !== 'won') return [league.cardsHome(result.home), points];
    return [league.moves(result.moves) + (result.assisted ? ` ${ASSISTED_SIGN}` : ''), points];
  },

  pictured: ({ league }, { status, moves, home, assisted }) => ({
    score: status === 'won' ? league.moves(moves) : league.leaderboard.home(home),
    assisted: status === 'won' && assisted,
  }),

  shared(words, user, result) {
    const { share } = words.league;
    const { status, date, home } = result;
    return [
      status === 'won' ? share.won(user, date, result) : share.notWon(user, date, home),
      ...stripLines(words, result),
    ];
  },
};
