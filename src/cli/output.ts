import { once } from 'node:events';
import { codeOf, reasonOf } from './errors.ts';

/** Prints one line of results, waiting if the reader is slower than the command. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}

/** A reader that has seen enough, such as `head`, ends the command quietly. A full disk does not. */
export function watchOutput(): void {
  process.stderr.on('error', () => undefined);
  process.stdout.on('error', (error) => {
    if (codeOf(error) === 'EPIPE') process.exit();
    console.error(`Cannot write the output: ${reasonOf(error)}.`);
    process.exit(1);
  });
}

/** For a command whose work matters more than whether anyone reads what it prints. */
export function outliveOutput(): void {
  process.stdout.removeAllListeners('error').on('error', () => undefined);
}

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** The first few keys. A damaged one may hold anything, so only plain characters are shown. */
export function listSome(keys: readonly string[], most = 20): string {
  const shown = keys.slice(0, most).map((key) => key.slice(0, 200).replace(/[^ -~]/g, '?'));
  const more = keys.length - most;
  return shown.join(', ') + (more > 0 ? ` and ${more.toLocaleString('en')} more` : '');
}

/** A time that can be part of a file's name on any system. */
export function fileStamp(time: Date): string {
  return time.toISOString().replace(/[:.]/g, '-');
}
