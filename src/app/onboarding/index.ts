import { tell } from '../core/call.ts';
import type { Feature } from '../play/feature.ts';
import { helpView, moreHelpView } from './help.ts';
import { answerLesson, startLesson } from './lesson.ts';
import { continueSetup, startSetup } from './setup.ts';

export { greet } from './greeting.ts';
export { homePage } from './home.ts';

/** The ways in: the hello, the help, the lesson, the daily's set-up and the home page. */
export const onboarding = {
  commands: {
    learn: startLesson,
    help: (call) => tell(call, helpView(call.words, call.boardUrl !== undefined)),
  },
  controls: {
    'more-help': (call) => tell(call, moreHelpView(call.words)),
    lesson: answerLesson,
    setup: startSetup,
    'setup-step': continueSetup,
  },
} satisfies Feature;
