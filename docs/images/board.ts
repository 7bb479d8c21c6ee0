// Draws the picture at the top of the README: npx tsx docs/images/board.ts
import { writeFileSync } from 'node:fs';
import { drawBoard } from '../../render/index.ts';
import { playedScenes } from '../../test/render/scenes.ts';

const dealElevenAfterThirtyMoves = playedScenes(11, 30).at(-1)!;
writeFileSync(new URL('board.png', import.meta.url), drawBoard(dealElevenAfterThirtyMoves));
