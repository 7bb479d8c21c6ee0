import { describe } from 'vitest';
import { openDiscord, openDiscordHttp } from '../discord/surface.ts';
import { openPlayground } from '../playground/surface.ts';
import { openSlack, openSlackHosted } from '../slack/surface.ts';
import { arrivingScenarios } from './arriving.ts';
import { assistanceScenarios } from './assistance.ts';
import { casualScenarios } from './casual.ts';
import { channelScenarios } from './channel.ts';
import { checkScenarios } from './check.ts';
import { dailyScenarios } from './daily.ts';
import { homeScenarios } from './home.ts';
import { puzzleScenarios } from './puzzles.ts';
import { raceScenarios } from './races.ts';
import { safetyScenarios } from './safety.ts';
import { stageOn } from './stage.ts';

describe.each([
  ['Discord on the gateway', openDiscord],
  ['Discord over HTTP', openDiscordHttp],
  ['Slack in Socket Mode, with uploads', openSlack],
  ['Slack over HTTP, with image URLs', openSlackHosted],
  ['the playground', openPlayground],
])('%s', (_, open) => {
  const stage = stageOn(open);
  arrivingScenarios(stage);
  casualScenarios(stage);
  safetyScenarios(stage);
  assistanceScenarios(stage);
  puzzleScenarios(stage);
  dailyScenarios(stage);
  channelScenarios(stage);
  raceScenarios(stage);
  homeScenarios(stage);
  checkScenarios(stage);
});
