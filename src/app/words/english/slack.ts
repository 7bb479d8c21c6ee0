import type { Line } from '../../contract/view.ts';

/** What the Slack adapter says by itself. */
export const slack = {
  unknownName: 'A player',
  sentToDm: 'I sent it to our direct messages.',
  openDm: 'Open them',
  /** Stands above a board's picture, and must fit one line on a phone. */
  pictureIsOld: '⏳ Old picture. Go by the text above.',
  oldPictureAlt: 'An earlier position',
  install: {
    ready: 'Yukon is ready',
    firstStep: ['Go back to Slack and type ', { command: { name: 'new' } }, '.'] as Line,
    failed: 'Yukon was not added',
    whyFailed: 'The request was cancelled, took too long or failed.',
    tryAgain: 'Try again',
  },
};
