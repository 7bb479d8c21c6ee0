import type { CommandName, Options } from '../contract/commands.ts';
import type { Line, Part } from '../contract/view.ts';

export function command(name: CommandName, options?: Options): Part {
  return { command: { name, options } };
}

export function joinParts(items: readonly (readonly Part[])[], separator: string): Part[] {
  return items.flatMap((item, index) => (index === 0 ? item : [separator, ...item]));
}

/** A sentence of several parts. Its type lets each language have them in its own order. */
export function line(...parts: Part[]): Line {
  return parts;
}
