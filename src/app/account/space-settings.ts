import { type Call, decline, type Handled, rewrite, tell } from '../chat/call.ts';
import type { Options } from '../contract/commands.ts';
import type { View } from '../contract/view.ts';
import { button } from '../reading/controls.ts';
import { spaceSettings } from '../records/formats.ts';
import { spaceSettingsKey } from '../records/keys.ts';
import {
  NO_SPACE_SETTINGS,
  type SpaceSettings,
  spaceSettingsSchema,
} from '../records/space-settings.ts';
import { setTableLanguage } from '../table/start.ts';
import { languageButton, languageName } from '../views/languages.ts';
import type { Words } from '../words/index.ts';
import { readSettings } from './read-setting.ts';

/** `admin settings` shows the space's settings, and changes those that it is given. */
export function showSpaceSettings(call: Call, options: Options): Handled {
  return changeAndShow(call, options, tell);
}

export function changeSpaceSetting(call: Call, key: string, value: string): Handled {
  return changeAndShow(call, { [key]: value }, rewrite);
}

async function changeAndShow(call: Call, wanted: Options, answer: typeof tell): Handled {
  const { words, conversation } = call;
  if (!(await (conversation.runsSpace?.() ?? call.isAdmin())))
    return decline(words.spaceSettings.adminsOnly);
  const change = readSettings(spaceSettingsSchema.omit({ v: true }), wanted);
  if (!change) return decline(words.spaceSettings.unknown);
  const settings = await spaceSettings(call).update(
    spaceSettingsKey(call.place),
    (before = NO_SPACE_SETTINGS) => {
      const after = { ...before, ...change };
      return { save: Object.keys(change).length > 0 ? after : undefined, result: after };
    },
  );
  if ('language' in change) await setTableLanguage(call, settings.language ?? call.spaceLocale);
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
