import { type Command, InvalidArgumentError } from 'commander';
import { settle } from '../../engine/automatic.ts';
import type { Move } from '../../engine/board.ts';
import { formatMove } from '../../engine/notation.ts';
import { applyMove, type Position } from '../../engine/position.ts';
import { RULES, type Rules, type RulesName } from '../../engine/rules.ts';
import type { Clicks } from '../../solver/contract.ts';
import { decide } from '../../solver/decide.ts';
import { SHORTENING_NODES } from '../../solver/prove.ts';
import { shorten } from '../../solver/shorten.ts';
import { print } from '../output.ts';
import { readPositions, rulesOption } from '../positions.ts';

const DEFAULT_MS = 5000;
const MAX_MS = 600_000;
const REDRAW_MS = 100;

export function addSolveCommand(program: Command): void {
  program
    .command('solve')
    .description('say whether each position can be won, and how')
    .argument('[file]', 'positions or PySolFC layouts (default: standard input)')
    .option('--ms <n>', 'milliseconds to spend on a position at most', parseMs, DEFAULT_MS)
    .addOption(rulesOption())
    .action(async (file: string | undefined, { ms, rules }: { ms: number; rules: RulesName }) => {
      let count = 0;
      for await (const position of readPositions(file)) {
        const result = solve(position, RULES[rules], ms, `Solving position ${++count}`);
        await print(JSON.stringify(result));
      }
    });
}

function parseMs(typed: string): number {
  const ms = /^\d+$/.test(typed) ? Number(typed) : 0;
  if (ms >= 1 && ms <= MAX_MS) return ms;
  throw new InvalidArgumentError(`Give a whole number of milliseconds from 1 to ${MAX_MS}.`);
}

/** `ms` in the result is the time to the verdict. A win is then shortened in the time left. */
function solve(position: Position, rules: Rules, limit: number, label: string): object {
  showProgress(label);
  const start = performance.now();
  const elapsed = (): number => performance.now() - start;
  let redrawAt = REDRAW_MS;
  const decision = decide(position, rules, (nodes) => {
    const ms = elapsed();
    if (ms >= redrawAt) {
      showProgress(`${label}: ${(ms / 1000).toFixed(1)} s, ${nodes.toLocaleString('en')} nodes`);
      redrawAt = ms + REDRAW_MS;
    }
    return ms < limit;
  });
  const ms = Math.round(elapsed() * 100) / 100;
  let moves: Move[] = [];
  if (decision.verdict === 'won') {
    const win = { position, rules, line: decision.line };
    const clicks = shorten(win, SHORTENING_NODES, () => elapsed() < limit);
    moves = withAutomaticMoves(position, clicks, rules);
  }
  showProgress('');
  return { verdict: decision.verdict, moves: moves.map(formatMove), ms };
}

/** Rewrites one line on a terminal, and leaves pipes and log files alone. */
function showProgress(text: string): void {
  if (process.stderr.isTTY) process.stderr.write(`\r${text}\x1b[K`);
}

function withAutomaticMoves(start: Position, clicks: Clicks, rules: Rules): Move[] {
  let settled = settle(start, rules);
  const moves = [...settled.moves];
  for (const click of clicks) {
    settled = settle(applyMove(settled.position, click), rules);
    moves.push(click, ...settled.moves);
  }
  return moves;
}
