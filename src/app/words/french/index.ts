import type { Translation } from '../translation.ts';
import { forget, language, settings, stats } from './account.ts';
import { assistance, review } from './assistance.ts';
import { board } from './board.ts';
import { buttons } from './buttons.ts';
import { cards } from './cards.ts';
import { casual, replay } from './casual.ts';
import { check } from './check.ts';
import { daily } from './daily.ts';
import { discord } from './discord.ts';
import { commands, general } from './general.ts';
import { help } from './help.ts';
import { lesson } from './lesson.ts';
import { league } from './league.ts';
import { objections, questions } from './objections.ts';
import { puzzles } from './puzzles.ts';
import { races } from './races.ts';
import { reading } from './reading.ts';
import { remedies } from './remedies.ts';
import { reminders } from './reminders.ts';
import { champion, gamesChannel } from './server.ts';
import { slack } from './slack.ts';
import { table } from './table.ts';
import { web } from './web.ts';
import { home, setup, spaceSettings, welcome } from './welcome.ts';

// A foundation is a "base", and to send a card there is "monter". "Couleur" also means a suit, so
// a suit is a "famille". The spaces before : ; ? ! % and inside « » are no-break spaces.

export const french: Translation = {
  tag: 'fr',
  name: 'Français',
  assistance,
  board,
  buttons,
  cards,
  casual,
  check,
  champion,
  commands,
  daily,
  discord,
  forget,
  gamesChannel,
  general,
  help,
  home,
  language,
  lesson,
  league,
  objections,
  puzzles,
  questions,
  races,
  reading,
  remedies,
  reminders,
  replay,
  review,
  settings,
  setup,
  slack,
  spaceSettings,
  stats,
  table,
  web,
  welcome,
};
