import { beamSearch } from './beam.ts';
import { toClicks } from './clicks.ts';
import type { Clicks } from './contract.ts';
import type { Win } from './links.ts';

const ROUGH_WIDTH = 5;
const MAX_WIDTH = 250;

/**
 * Turns a win into few clicks, in about `nodes` nodes. A narrow beam first makes it fairly short,
 * which tells how wide the second beam can be.
 */
export function shorten(win: Win, nodes: number, hasTime = (): boolean => true): Clicks {
  const rough = { ...win, line: beamSearch(win, ROUGH_WIDTH, hasTime) ?? win.line };
  const roughClicks = toClicks(rough);
  const width = Math.min(MAX_WIDTH, Math.ceil(nodes / roughClicks.length));
  const line = beamSearch(rough, width, hasTime);
  const clicks = line ? toClicks({ ...win, line }) : roughClicks;
  return clicks.length < roughClicks.length ? clicks : roughClicks;
}
