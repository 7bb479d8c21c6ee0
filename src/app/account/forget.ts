import { type Call, decline, type Handled, rewrite, tell } from '../chat/call.ts';
import { button } from '../reading/controls.ts';
import { platformOf } from '../services.ts';
import { dangerous } from '../views/buttons.ts';
import { erasePlayer } from './erase.ts';

export function askToForget(call: Call): Handled {
  const { forget, buttons } = call.words;
  const scope = platformOf(call, call.place).sharesUsers ? forget.scopeEverywhere : forget.scope;
  const yes = dangerous(button(forget.yes, 'forget', call.user, 'yes'));
  return tell(call, {
    lines: [[{ bold: forget.ask }], [scope]],
    controls: [[yes, button(buttons.cancel, 'forget', call.user, 'no')]],
  });
}

export async function answerForget(call: Call, asker: string, answer: 'yes' | 'no'): Handled {
  const { forget } = call.words;
  if (asker !== call.user) return decline(forget.notYours);
  if (answer === 'no') return rewrite(call, forget.cancelled);
  return rewrite(call, (await erasePlayer(call)) ? forget.done : forget.partlyDone);
}
