import type { Place } from '../contract/app.ts';
import type { Standing } from '../contract/picture.ts';
import type { Control, Line, Part, View } from '../contract/view.ts';
import { platformOf, type Services } from '../core/services.ts';
import { ROWS_SHOWN } from '../play/scoreboard.ts';
import { MAX_ALT_LENGTH } from '../play/views/board-text.ts';
import { rowsOf } from '../play/views/buttons.ts';
import { dotted, nameOf } from '../play/views/facts.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import type { RaceState } from './ending.ts';
import type { Race, Run } from './record.ts';
import { hasWinner, placesOf, type Runner } from './standings.ts';

/** A race's message. For an `asker` it is private, and has their own row wherever that ranks. */
export function raceView(words: Words, state: RaceState, asker?: string): View {
  const { race, standings } = state;
  const { races } = words;
  const hasEnded = race.ended !== undefined;
  const listed = hasEnded ? placed(standings) : standings;
  const shown = rowsShown(listed, asker);
  const others = listed.length - shown.length;
  const players = race.ended?.places.length ?? listed.length;
  const facts = [
    ...(hasEnded ? [races.finished] : []),
    ...(players > 2 ? [words.league.players(players)] : []),
  ];
  return {
    language: words.tag,
    lines: [
      dotted({ bold: `🏁 ${titleOf(words, race)}` }, facts),
      ...(hasEnded ? [verdict(words, state)] : invitation(words, state)),
      ...shown.map((runner) => rowLine(words, runner, asker)),
      ...(others > 0 ? [[races.andOthers(others)]] : []),
      ...pairScore(words, race),
      ...(hasEnded && race.cards.form === 'deal' ? [[races.wasDeal(race.cards.deal)]] : []),
    ],
    controls: rowsOf(buttonsOf(words, state, asker)),
  };
}

/** Adds the standings picture to the view of a race that has ended. */
export async function withPicture(
  services: Services,
  place: Place,
  words: Words,
  { race, standings }: RaceState,
  view: View,
  asker?: string,
): Promise<View> {
  const all = placed(standings);
  if (!race.ended || all.length === 0) return view;
  const { leaderboard } = words.league;
  const shown = rowsShown(all, asker);
  const users = shown.map(({ user }) => user);
  const names = await platformOf(services, place).namesOf(place, users);
  const rows = shown.map(({ user, run, place: rank = 0 }, index): Standing => {
    const [score = '', detail] = figuresOf(words, run, leaderboard.home);
    const name = names.get(user) ?? leaderboard.unnamed(index + 1);
    return { place: rank, name, score, detail, own: user === asker };
  });
  const title = titleOf(words, race);
  const card = {
    title,
    subtitle: words.league.players(race.ended.places.length),
    rows,
    final: race.ended.places.length > 1,
    assistedLabel: leaderboard.assisted,
  };
  const said = rows.map((row) => leaderboard.altRow(row.place, row.name, row.score));
  const alt = [title, ...said]
    .join('. ')
    .slice(0, MAX_ALT_LENGTH)
    .replace(/\p{Cs}$/u, '');
  return {
    ...view,
    picture: { drawing: { kind: 'standings', card }, alt, text: [], isExtra: true },
  };
}

export function resultsButton({ races }: Words, id: string): Pick<Control, 'id' | 'label'> {
  return button(races.buttons.results, 'race-results', id);
}

/** Only for a race that has ended: a deal's button carries its number. */
function solutionButton(words: Words, { id, cards }: Race): Control {
  return cards.form === 'deal'
    ? button(words.league.buttons.solution, 'solution-of', cards.deal, 'yukon')
    : button(words.races.buttons.solutions, 'race-solutions', id);
}

function titleOf({ races }: Words, { cards, opponent }: Race): string {
  return (opponent === undefined ? races.title : races.duelTitle)[cards.form];
}

function invitation(words: Words, { race, isOpen }: RaceState): Line[] {
  const { races } = words;
  const { cards, starter, opponent, closesAt } = race;
  if (!isOpen) return [[races.lastRunners]];
  return [
    opponent === undefined
      ? races.startedBy(named(words, starter))
      : races.challenges(named(words, starter), named(words, opponent)),
    [races.rules[cards.form]],
    races.openUntil(closesAt),
  ];
}

function verdict(words: Words, { race, standings }: RaceState): Line {
  const { races, casual } = words;
  const places = placesOf(race, standings);
  if (places.length < 2) return [places.length > 0 ? races.noRival : races.nobodyPlayed];
  if (!hasWinner(places)) return [casual.challenge.verdict.tie];
  return races.winner(named(words, standings.find(({ place }) => place === 1)?.user));
}

function pairScore(words: Words, { starter, opponent, wins }: Race): Line[] {
  if (!wins) return [];
  const score = { bold: `${wins[0]}–${wins[1]}` };
  return [
    [`${words.races.duelsWon} `, named(words, starter), ' ', score, ' ', named(words, opponent)],
  ];
}

function rowLine(words: Words, { user, run, state, place }: Runner, asker?: string): Line {
  const { league, races } = words;
  const name = user === asker ? league.you(user) : [{ user }];
  if (place === undefined) return [...name, ` · ${races.ready}`];
  const facts = figuresOf(words, run, league.cardsHome);
  const all = state === 'playing' ? [...facts, races.playing] : facts;
  return [{ bold: `#${place}` }, ' ', ...name, ` · ${all.join(' · ')}`];
}

/** What a run is ranked by, and then any tie-break. Neither names a card or a move. */
function figuresOf(
  { races, league }: Words,
  { sprint, result }: Run,
  cardsHome: (cards: number) => string,
): string[] {
  if (sprint)
    return [
      races.solved(sprint.solved),
      ...(sprint.missed > 0 ? [races.missed(sprint.missed)] : []),
    ];
  return [result?.status === 'won' ? league.moves(result.moves) : cardsHome(result?.home ?? 0)];
}

function buttonsOf(words: Words, { race, isOpen }: RaceState, asker?: string): Control[] {
  const { buttons } = words.races;
  const { id } = race;
  const isRunner = asker !== undefined && race.runners.includes(asker);
  const board = button(isRunner ? buttons.myBoard : buttons.join, 'race-join', id);
  const results = asker === undefined ? [resultsButton(words, id)] : [];
  if (!race.ended) return [...(isOpen || isRunner ? [board] : []), ...results];
  return [
    button(buttons.rematch, 'race-rematch', id),
    solutionButton(words, race),
    ...(isRunner ? [board] : results),
  ];
}

function placed(standings: readonly Runner[]): Runner[] {
  return standings.filter(({ place }) => place !== undefined);
}

function rowsShown(standings: readonly Runner[], asker?: string): Runner[] {
  return standings.filter(({ user }, index) => index < ROWS_SHOWN || user === asker);
}

function named(words: Words, user: string | null | undefined): Part {
  return nameOf(words, user ?? undefined);
}
