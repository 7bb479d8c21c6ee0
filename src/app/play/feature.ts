import type { CommandName, Options } from '../contract/commands.ts';
import type { Call } from '../core/call.ts';
import type { Job } from '../core/jobs.ts';
import type { AppRecord } from '../core/lifecycle.ts';
import type { ControlArguments, ControlName } from '../reading/controls.ts';
import type { GameKind } from './kind.ts';
import type { Handled } from './reply.ts';

export type CommandHandlers = Record<CommandName, (call: Call, options: Options) => Handled>;

export type ControlHandlers = {
  [Name in ControlName]: (call: Call, ...values: ControlArguments<Name>) => Handled;
};

/** All that one folder adds to the app. Declare it with `satisfies`, and list it in index.ts. */
export interface Feature {
  readonly commands?: Partial<CommandHandlers>;
  readonly controls?: Partial<ControlHandlers>;
  /** The sweep, forgetting and moving a channel take them in this order. */
  readonly records?: readonly AppRecord[];
  readonly jobs?: readonly Job[];
  readonly kind?: GameKind;
}
