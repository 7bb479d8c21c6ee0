import { rewrite, tell } from '../core/call.ts';
import type { Feature } from '../play/feature.ts';
import { helpView } from './help.ts';
import { answerLesson, startLesson } from './lesson.ts';
import { chooseGamesChannel, continueSetup, startSetup } from './setup.ts';

export { greet } from './greeting.ts';
export { homePage } from './home.ts';

/** The ways in: the hello, the help, the lesson, the daily's set-up and the home page. */
export const onboarding = {
  commands: {
    learn: startLesson,
    help: (call) => tell(call, helpView(call.words)),
  },
  controls: {
    help: (call, page) => rewrite(call, helpView(call.words, page)),
    'more-help': (call) => rewrite(call, helpView(call.words, 'marks')),
    lesson: answerLesson,
    setup: startSetup,
    'setup-step': continueSetup,
    'setup-channel': chooseGamesChannel,
  },
} satisfies Feature;
