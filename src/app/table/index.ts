import { pressButton } from '../play/chat.ts';
import { orderOf } from '../play/dealer.ts';
import type { Feature } from '../play/feature.ts';
import { showCredits } from './credits.ts';
import { tableKind } from './kind.ts';
import { TABLE, tables } from './record.ts';
import { openTable } from './start.ts';

/** One game that a whole channel plays together. */
export const table = {
  kind: tableKind,
  commands: {
    // The command deals what it is told, and the button a table like the last.
    table: (call, options) =>
      openTable(call, call.input.kind === 'click' ? undefined : orderOf(options)),
  },
  controls: {
    table: (call, ...values) => pressButton(call, TABLE, values),
    credits: (call, game, skipped) => showCredits(call, game, Number(skipped)),
  },
  records: [tables],
} satisfies Feature;
