import { type Call, rewrite, tell } from '../core/call.ts';
import { forgetPerson } from '../core/forget.ts';
import { platformOf } from '../core/services.ts';
import { type Handled, refuse } from '../play/reply.ts';
import { dangerous } from '../play/views/buttons.ts';
import { button } from '../reading/controls.ts';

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
  if (asker !== call.user) return refuse(forget.notYours);
  if (answer === 'no') return rewrite(call, forget.cancelled);
  return rewrite(
    call,
    (await forgetPerson(call, call.place, call.user)) ? forget.done : forget.partlyDone,
  );
}
