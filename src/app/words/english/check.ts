import { line } from '../parts.ts';

export const check = {
  started: 'This check asks four questions, about a public test board and then a private one.',
  heading: (question: number, total: number): string => `Yukon check · ${question} of ${total}`,
  ask: 'Which card is face up in the picture?',
  askAgain:
    'Your click arrived, and I swapped the picture. Give it ten seconds to change. Which card shows now?',
  /** It must not name the card. */
  alt: (question: number): string => `Test picture ${question}: one card, in every column`,
  ifNoClick: line(
    "If a button does nothing or shows an error, clicks are not reaching me, and games won't work either. Ask whoever hosts me to run ",
    { code: 'yukon doctor' },
    ' and to stop any second copy of me.',
  ),
  buttons: {
    noPicture: 'No picture',
    noBoard: 'I see no test board',
  },
  closed: 'This test board is closed.',
  dm: 'This is the test message of your Yukon check. There is nothing to do here.',
  tooSoon: 'A picture can take ten seconds to show here. Look again, and then answer.',
  notWaiting: "That check is someone else's, or is no longer waiting for this answer.",

  allWell: 'Yukon check: everything works',
  notAllWell: 'Yukon check: something needs attention',
  steps: {
    publicBoard: 'Post a board',
    publicClick: 'Take a click',
    publicPicture: 'Show a picture',
    publicSwap: 'Swap the picture',
    edit: 'Edit the post',
    privateBoard: 'Send a private board',
    privateClick: 'Take a private click',
    privatePicture: 'Show a private picture',
    privateSwap: 'Swap the private picture',
    dm: 'Send a DM',
  },
  result: (step: string, result: string): string => `${step}: ${result}`,
  notTried: 'not tried',
  problems: {
    failed: 'failed',
    refused: 'refused',
    noBoard: 'not seen',
    noPicture: 'no picture',
    oldPicture: 'the old picture stayed',
    wrongCard: 'another card was seen',
  },
  remedies: {
    pictures:
      'Let me attach files here. If pictures stay missing, ask whoever hosts me to run yukon doctor.',
    swaps: 'Until pictures follow moves, players can choose text boards in their settings.',
    dms: 'Reminders need DMs. On Discord, allow them in your privacy settings. On Slack, turn on the Messages tab of my app.',
    tryAgain:
      'Run the check again. If it fails again, whoever hosts me can run yukon doctor and read my log.',
  },
  swapsAreOff: line(
    'From now on, moves in this workspace are shown as text. Whoever hosts me can set ',
    { code: 'PUBLIC_URL' },
    ' to bring the pictures back. So does a check that passes.',
  ),
  swapsNeedAdmin:
    'If an admin of the whole workspace runs this check, I can show moves as text instead.',
  paste: 'You can paste this into a bug report. It holds no secrets.',
};
