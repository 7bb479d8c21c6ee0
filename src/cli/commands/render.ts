import { writeFile } from 'node:fs/promises';
import { Option, type Command } from 'commander';
import { DECK_STYLES, type DeckStyle } from '../../app/contract/picture.ts';
import { cardsHome } from '../../engine/board.ts';
import { visible, type Position } from '../../engine/position.ts';
import { reasonOf, UsageError } from '../errors.ts';
import { plural } from '../output.ts';
import { readPositions } from '../positions.ts';

export function addRenderCommand(program: Command): void {
  program
    .command('render')
    .description('draw a position as a PNG')
    .argument('[file]', 'one position or PySolFC layout (default: standard input)')
    .requiredOption('-o, --output <file>', 'where to save the picture, or - for standard output')
    .addOption(
      new Option('--deck <style>', 'the look of the cards').choices(DECK_STYLES).default('classic'),
    )
    .action(render);
}

async function render(
  file: string | undefined,
  { output, deck }: { output: string; deck: DeckStyle },
): Promise<void> {
  const board = visible(await onlyPosition(file));
  const { drawBoard, whyNoPictures } = await import('../../../render/index.ts');
  const cause = whyNoPictures();
  if (cause !== undefined) throw new UsageError(`This machine cannot draw pictures. ${cause}`);
  const detail = `${plural(cardsHome(board.home), 'card')} home`;
  const png = drawBoard({ board, deck, title: 'Yukon', detail });
  if (output === '-') return void process.stdout.write(png);
  await writeFile(output, png).catch((error: unknown) => {
    throw new UsageError(`Cannot write ${output}: ${reasonOf(error)}.`);
  });
}

async function onlyPosition(file: string | undefined): Promise<Position> {
  let only: Position | undefined;
  for await (const position of readPositions(file)) {
    if (only) throw new UsageError('A picture shows one position, but the input holds several.');
    only = position;
  }
  if (only) return only;
  throw new UsageError('There is no position to draw. Try: yukon deal 1 | yukon render -o 1.png');
}
