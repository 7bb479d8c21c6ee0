import { line } from '../parts.ts';
import type { Translated } from '../translation.ts';
import { count } from './grammar.ts';

export const puzzles: Translated<'puzzles'> = {
  goal: (length) => `${count(length, '手')}でカードをめくろう`,
  title: (length) => `${length}手でめくる`,
  movesLeft: (left) => `残り${count(left, '手')}`,
  solvedBanner: '正解！',
};

export const puzzleObjections: Translated<'objections'> = {
  'not-in-puzzle': line('パズルではその操作はできません。手を選んでください。'),
  'few-moves-left': (most) => [`この挑戦は残り${count(most, '手')}なので、何も動かしていません。`],
};
