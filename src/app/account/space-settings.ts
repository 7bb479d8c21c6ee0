import type { Options } from '../contract/commands.ts';
import type { View } from '../contract/view.ts';
import { type Call, rewrite, tell } from '../core/call.ts';
import { spaceSettings, type SpaceSettings, spaceSettingsSchema } from '../core/space.ts';
import { type Handled, refuse } from '../play/reply.ts';
import { button } from '../reading/controls.ts';
import type { Words } from '../words/index.ts';
import { languageButton, languageName, readSettings } from './languages.ts';

/** `admin settings` shows the space's settings, and changes those that it is given. */
export function showSpaceSettings(call: Call, options: Options): Handled {
  return changeAndShow(call, options, tell);
}

export function changeSpaceSetting(call: Call, key: string, value: string): Handled {
  return changeAndShow(call, { [key]: value }, rewrite);
}

async function changeAndShow(call: Call, wanted: Options, answer: typeof rewrite): Handled {
  const { words, conversation } = call;
  if (!(await (conversation.runsSpace?.() ?? call.isAdmin())))
    return refuse(words.spaceSettings.adminsOnly);
  const change = readSettings(spaceSettingsSchema.pick({ boards: true, language: true }), wanted);
  if (!change) return refuse(words.spaceSettings.unknown);
  const settings = await call.records.update(spaceSettings.at(call.place), (before) =>
    Object.keys(change).length > 0 ? { ...before, ...change } : before,
  );
  return answer(call, spaceSettingsView(words, settings));
}

function spaceSettingsView(all: Words, settings: SpaceSettings): View {
  const words = all.spaceSettings;
  const { boards = 'public' } = settings;
  const other = boards === 'public' ? 'private' : 'public';
  return {
    lines: [
      words.boards[boards],
      words.ownChoiceWins,
      all.language.ofSpace(languageName(all, settings.language)),
    ],
    controls: [
      [
        button(words.makeBoards[other], 'space-set', 'boards', other),
        languageButton(all, 'space-set'),
      ],
    ],
  };
}
