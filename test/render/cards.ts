import {
  DAY_MARKS,
  type ReviewCard,
  type StandingsCard,
  type StatsCard,
} from '../../src/app/contract/picture.ts';
import { choices } from '../../src/engine/moves.ts';
import { RULES } from '../../src/engine/rules.ts';
import { playedScenes } from './scenes.ts';

export const STATS: StatsCard = {
  title: 'Your Yukon stats',
  figures: [
    { label: 'Played', value: '128' },
    { label: 'Won', value: '71%' },
    { label: 'Unassisted wins', value: '64' },
    { label: 'Best against par', value: '−3' },
    { label: 'Current streak', value: '5' },
    { label: 'Longest streak', value: '17' },
  ],
  titles: [
    { label: 'Weeks won', value: '3' },
    { label: 'Seasons won', value: '1' },
  ],
  wins: {
    title: 'Wins by difficulty',
    legend: { unassisted: 'Unassisted', all: 'All wins' },
    rows: [
      { label: 'Easy', unassisted: 38, all: 44 },
      { label: 'Medium', unassisted: 21, all: 33 },
      { label: 'Hard', unassisted: 5, all: 14 },
    ],
  },
  accuracy: {
    title: 'Accuracy',
    value: '87%',
    points: [0.52, 0.61, 0.58, 0.7, 0.66, 0.74, 0.62, 0.8, 0.78, 0.85, 0.81, 0.92, 0.87],
  },
  weekdays: ['Mon', 'Tue', 'Wed', 'Thu', 'Fri', 'Sat', 'Sun'],
  legend: {
    won: 'Won',
    assisted: 'Won with help',
    lost: 'Lost',
    playing: 'Playing',
    skipped: 'Skipped',
  },
  calendarTitle: 'Daily deals in this channel',
  calendar: [...'555000102004000100200001040000003'].map((digit, index) => ({
    date: new Date(Date.UTC(2026, 1, 2 + index)).toISOString().slice(0, 10),
    mark: DAY_MARKS[Number(digit)]!,
  })),
};

const { board } = playedScenes(2, 6).at(-1)!;
const [played, , hint] = choices(board, RULES.yukon);

export const REVIEW: ReviewCard = {
  scene: { board, deck: 'classic', played, hint, title: 'Deal 2', detail: 'Move 7 of 24' },
  title: 'Chance of winning',
  chances: [
    58, 61, 60, 66, 70, 69, 71, 43, 45, 50, 49, 56, 62, 60, 34, 36, 33, 38, 35, 12, 10, 11, 6, 3, 0,
  ].map((percent) => percent / 100),
  moments: [
    { move: 7, kind: 'mistake' },
    { move: 14, kind: 'bad-luck' },
    { move: 19, kind: 'mistake' },
  ],
  current: 7,
  legend: { mistake: 'Mistake', 'bad-luck': 'Bad luck', played: 'You played', better: 'Better' },
};

export const STANDINGS: StandingsCard = {
  title: 'Last week',
  subtitle: 'Yukon daily · 2–8 March',
  rows: [
    { place: 1, name: 'Ann', score: '58', detail: '6 wins in 7 days' },
    { place: 2, name: 'Дмитрий', score: '51', detail: '5 wins in 7 days' },
    { place: 3, name: 'さくら', score: '47', detail: '5 wins in 6 days' },
    { place: 3, name: 'Joãozinho', score: '47', detail: '5 wins in 7 days', assisted: true },
    { place: 5, name: 'queen_of_spades', score: '40', detail: '4 wins in 7 days' },
    { place: 6, name: 'Ben', score: '36', detail: '4 wins in 5 days' },
    { place: 7, name: 'Chloé', score: '31', detail: '3 wins in 6 days', assisted: true },
    { place: 8, name: 'Jürgen', score: '28', detail: '3 wins in 4 days' },
    { place: 8, name: 'Priya', score: '28', detail: '2 wins in 7 days' },
    { place: 10, name: 'Nguyễn', score: '22', detail: '2 wins in 5 days' },
    { place: 17, name: 'Cat', score: '9', detail: '1 win in 2 days', own: true },
  ],
  final: true,
  assistedLabel: 'With help',
  footer: '24 players',
};
