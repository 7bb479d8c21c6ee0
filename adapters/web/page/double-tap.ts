/** Two taps are a double tap if they are this close, in milliseconds and in pixels. */
export const DOUBLE_TAP = { ms: 400, distance: 30 };

/**
 * Drops the second half of a double tap or click, which would press whatever the first half
 * uncovered: the next card, or a button of a dialog. `repeatable` selects what may be tapped in a run.
 */
export function ignoreDoubleTaps(repeatable: string): void {
  let isMouse = false;
  /** The clicks of this press and of the one before it. A drag has none. */
  let current: MouseEvent | undefined;
  let previous: MouseEvent | undefined;

  function isSecondHalf(click: MouseEvent): boolean {
    // Browsers count a mouse's clicks in `detail`, but not all of them count taps.
    if (isMouse) return click.detail > 1;
    if (!previous || click.timeStamp - previous.timeStamp > DOUBLE_TAP.ms) return false;
    return Math.hypot(click.x - previous.x, click.y - previous.y) < DOUBLE_TAP.distance;
  }

  addEventListener('pointerdown', ({ pointerType }) => {
    isMouse = pointerType === 'mouse';
    [previous, current] = [current, undefined];
  });
  addEventListener(
    'click',
    (click) => {
      const isKeyboard = click.detail === 0;
      if (isKeyboard || (click.target instanceof Element && click.target.closest(repeatable)))
        return;
      if (isSecondHalf(click)) click.stopPropagation();
      else current = click;
    },
    { capture: true },
  );
}
