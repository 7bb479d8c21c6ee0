import { expect } from 'vitest';
import { draw } from '../../render/index.ts';
import { CARDS } from '../../src/app/check/questions.ts';
import { SLOW_PICTURE_MS } from '../../src/app/check/run.ts';
import { wordsFor } from '../../src/app/words/index.ts';
import { labels, type Player } from './player.ts';
import type { Shown } from './surface.ts';

export const ALL_WELL = 'Yukon check: everything works';

let pictures: Promise<{ label: string; bytes: Buffer }[]> | undefined;

function drawEveryPicture() {
  const each = CARDS.flatMap((card) =>
    ['1/4', '2/4', '3/4', '4/4'].map((detail) => ({ card, detail })),
  );
  return Promise.all(
    each.map(async ({ card, detail }) => {
      const columns = Array.from({ length: 7 }, () => ({ hidden: 1, up: [card] }));
      const board = { columns, home: { C: 0, D: 0, H: 0, S: 0 } };
      const { bytes } = await draw({
        kind: 'board',
        scene: { board, deck: 'classic', title: '', detail },
      });
      return { label: wordsFor().cards.label(card), bytes: Buffer.from(bytes) };
    }),
  );
}

/** The button that an honest admin presses. Like them, it has only the image to go by. */
export async function honestAnswer({ picture }: Shown): Promise<string> {
  if (!picture) return 'No picture';
  const known = await (pictures ??= drawEveryPicture());
  return known.find(({ bytes }) => bytes.equals(picture.bytes))!.label;
}

export async function openQuestion(admin: Player): Promise<Shown | undefined> {
  return (await admin.messages()).findLast((message) => labels(message).includes('No picture'));
}

/** Runs a whole check as Ann. `before` is called with each question's number, and with 0 at the start. */
export async function runCheck(
  { ann: admin, clock }: { ann: Player; clock: { now: number } },
  before: (question: number) => unknown = () => {},
) {
  const earlier = new Set((await admin.messages()).map(({ id }) => id));
  const findReport = async () =>
    (await admin.messages()).find(
      ({ id, text }) => !earlier.has(id) && text.startsWith('Yukon check:'),
    );
  await before(0);
  await admin.run('admin check');
  for (let clicks = 0; clicks < 4 && !(await findReport()); clicks++) {
    const question = (await openQuestion(admin))!;
    clock.now += SLOW_PICTURE_MS;
    const answer = await honestAnswer(question);
    await before(Number(/(\d) of 4/.exec(question.text)![1]));
    await admin.press(answer, question);
  }
  const report = (await findReport())!;
  expect(report.private).toBe(true);
  // No token, address, or id of Discord's or of the Slack stand-in's.
  expect(report.text).not.toMatch(/xox|xapp|token\b|http:|127\.0|\d{10}|\b(T1|C1|UANN|Ann)\b/);
  const lines = report.text.split('\n');
  return {
    report,
    /** The steps that failed or were not tried. */
    faults: lines.filter((line) => /^[✗–]/.test(line)),
    remedies: lines.filter((line) => line.startsWith('→')).join('\n'),
  };
}
