import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Suite } from './report.ts';

const all = readdirSync(new URL('suites', import.meta.url)).map((file) => basename(file, '.ts'));
const asked = process.argv.slice(2);
const unknown = asked.find((name) => !all.includes(name));

async function runHere(name: string): Promise<boolean> {
  console.log(
    `\n${name} (Node ${process.version}, ${availableParallelism()} × ${cpus()[0]?.model})`,
  );
  const { run } = (await import(`./suites/${name}.ts`)) as { run: Suite };
  const figures = await run();
  for (const { name, value, target, met } of figures) {
    const verdict = target ? `  [${met ? 'met' : 'MISSED'}: ${target}]` : '';
    console.log(`  ${name.padEnd(58)} ${value}${verdict}`);
  }
  return figures.every((figure) => figure.met !== false);
}

// A process each, so that one suite's heap and threads do not colour the next one's figures.
function runApart(name: string): boolean {
  const args = [...process.execArgv, fileURLToPath(import.meta.url), name];
  return spawnSync(process.execPath, args, { stdio: 'inherit' }).status === 0;
}

if (unknown) {
  console.error(`There is no suite "${unknown}". Choose from: ${all.join(', ')}.`);
  process.exitCode = 2;
} else {
  const [only] = asked.length === 1 ? asked : [];
  const results = only ? [await runHere(only)] : (asked.length ? asked : all).map(runApart);
  process.exitCode = results.every(Boolean) ? 0 : 1;
}
