import { discord } from './discord.ts';
import { remedies } from './remedies.ts';
import { slack } from './slack.ts';

export const english = {
  tag: 'en',
  discord,
  remedies,
  slack,
};
