import type { Control } from '../contract/view.ts';
import { button } from '../reading/controls.ts';
import type { Services } from '../services.ts';
import type { Words } from '../words/index.ts';

/** The ways in, for someone who has just met the bot. */
export function firstButtons({ boardUrl }: Services, words: Words): Control[] {
  return [
    button(words.welcome.play, 'run', 'new'),
    button(words.lesson.start, 'run', 'learn'),
    ...(boardUrl === undefined ? [] : [button(words.web.openBoard, 'run', 'open')]),
  ];
}
