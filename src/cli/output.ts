import { once } from 'node:events';

/** Prints one line of results, waiting if the reader is slower than the command. */
export async function print(line: string): Promise<void> {
  if (!process.stdout.write(`${line}\n`)) await once(process.stdout, 'drain');
}
