import type { Place } from '../../contract/app.ts';
import type { Control, Line, Picture, View } from '../../contract/view.ts';
import { boardPicture } from '../../play/views/board-text.ts';
import { dotted } from '../../play/views/facts.ts';
import { button } from '../../reading/controls.ts';
import type { Words } from '../../words/index.ts';
import type { Day } from '../days/record.ts';
import { formatOf } from '../formats/format.ts';
import { rankingLines } from '../standings/ranking-lines.ts';
import { playersIn } from '../standings/ranking.ts';
import { type Past, type RankedDay, recapLines } from './recap.ts';

/** A post is read by everyone, every day, so it is short. The leaderboard has the rest. */
const LISTING = { places: 5, playersOnly: true };

export interface OpenPost extends Past {
  readonly today: RankedDay;
  /** A week's first post shows it in place of the deal. */
  readonly podium?: Picture;
  readonly role?: string;
}

/** The post of a day that is open. Nothing in it may lead to the deal's number. */
export function openPostView(words: Words, { channel }: Place, post: OpenPost): View {
  const { buttons, league } = words;
  const { today, podium, role } = post;
  const { day, ranking } = today;
  const players = playersIn(ranking);
  const listed = rankingLines(words, ranking, { ...LISTING, isOpen: true });
  const title = heading(words, day, day.hints === false ? [league.post.noHints] : []);
  return {
    language: words.tag,
    lines: [
      ...recapLines(words, day, post),
      role === undefined ? title : [...title, ' · ', { role }],
      ...formatOf(day).invitation(words, day),
      [
        players === 0
          ? league.post.nobodyYet
          : league.post[listed.length > 0 ? 'entered' : 'playing'](players),
      ],
      ...listed,
    ],
    picture: podium ?? openingPicture(words, day),
    controls: [
      [
        button(league.buttons.play, 'today', channel),
        button(buttons.leaderboard, 'standings', channel),
        button(buttons.more, 'post-more', channel),
      ],
    ],
  };
}

/** What the post's More button shows. `closed` is the latest day that has closed. */
export function moreView(words: Words, channel: string, closed: Day | undefined): View {
  return {
    lines: [[words.league.post.more]],
    controls: [
      [button(words.lesson.start, 'run', 'learn'), button(words.reminders.start, 'run', 'remind')],
      ...(closed ? [closedDayButtons(words, channel, closed, true)] : []),
    ],
  };
}

export function closedPostView(words: Words, { channel }: Place, closed: RankedDay): View {
  const { league } = words;
  const { day, ranking } = closed;
  return {
    language: words.tag,
    lines: [
      heading(words, day, [league.post.closed, league.players(playersIn(ranking))]),
      ...rankingLines(words, ranking, { ...LISTING, isOpen: false }),
    ],
    picture: openingPicture(words, day),
    controls: [
      [button(league.buttons.playToday, 'today', channel)],
      closedDayButtons(words, channel, day, false),
    ],
  };
}

function heading(words: Words, day: Day, more: readonly string[]): Line {
  const { title, facts } = formatOf(day).heading(words, day);
  return dotted({ bold: title }, [...facts, ...more]);
}

/** Away from that day's own post, each says which day it is about. */
function closedDayButtons(words: Words, channel: string, day: Day, isDated: boolean): Control[] {
  const labels = words.league.buttons;
  const buttons = [
    button(labels.myGame, 'attempt', channel, day.date),
    ...formatOf(day).solutionButtons(words, channel, day),
  ];
  return isDated
    ? buttons.map((each) => ({ ...each, label: labels.ofDate(day.date, each.label) }))
    : buttons;
}

function openingPicture(words: Words, day: Day): Picture {
  return boardPicture(words, { ...formatOf(day).opening(words, day), deck: 'classic' });
}
