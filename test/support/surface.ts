import type { Adapter, Host } from '../../adapters/common/adapter.ts';
import type { Options } from '../../src/app/contract/commands.ts';
import type { CommandName } from '../../src/app/contract/commands.ts';

/** Two people in one channel. Ann is an admin and Bob is not. */
export type Person = 'Ann' | 'Bob';

export interface ShownButton {
  readonly id: string;
  readonly label: string;
  readonly green: boolean;
  readonly disabled: boolean;
}

/** A message as it stands on the platform at the moment that it was read. */
export interface Shown {
  readonly id: string;
  readonly private: boolean;
  /** The id of the message whose thread it is in. */
  readonly thread?: string;
  /** As a reader sees it: markup removed, and users shown as `Ann` and `Bob`. */
  readonly text: string;
  readonly buttons: readonly ShownButton[];
  readonly picture?: { readonly alt: string; readonly bytes: Buffer };
}

/**
 * One platform as its users meet it, through the real adapter. `command` and `click` resolve once
 * the app and the adapter have finished all that they caused, and reject if the platform's rules
 * were broken on the way.
 */
export interface Surface {
  readonly adapter: Adapter;
  command(who: Person, name: CommandName, options?: Options): Promise<void>;
  /** How a command's option names a person. */
  mention(who: Person): string;
  /** `control` need not be on the message any longer, or ever have been. */
  click(who: Person, message: Shown, control: string): Promise<void>;
  /** All that this person can see, private messages included, oldest first. */
  messages(who: Person): Promise<Shown[]>;
  close(): Promise<void>;
}

/** Starts a stand-in and an adapter on it, attached to `host.app`. */
export type OpenSurface = (host: Host) => Promise<Surface>;
