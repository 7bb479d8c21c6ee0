import { rewrite } from '../core/call.ts';
import { rulesNamed } from '../play/dealer.ts';
import type { Feature } from '../play/feature.ts';
import { answerForget, askToForget } from './forget.ts';
import { languagesView } from './languages.ts';
import { changeSetting, showSettings } from './settings.ts';
import { changeSpaceSetting, showSpaceSettings } from './space-settings.ts';
import { showStats } from './stats.ts';

/** What a player or an admin has chosen, a player's stats, and forgetting them. */
export const account = {
  commands: {
    stats: (call, { rules }) => showStats(call, rulesNamed(rules)),
    settings: showSettings,
    forget: askToForget,
    'admin settings': showSpaceSettings,
  },
  controls: {
    set: changeSetting,
    'space-set': changeSpaceSetting,
    languages: (call, setting) => rewrite(call, languagesView(call.words, setting)),
    forget: answerForget,
  },
} satisfies Feature;
