import { cards } from './cards.ts';
import { discord } from './discord.ts';
import { reading } from './reading.ts';
import { remedies } from './remedies.ts';
import { slack } from './slack.ts';
import { web } from './web.ts';

export const english = {
  tag: 'en',
  cards,
  discord,
  reading,
  remedies,
  slack,
  web,
};
