// Outlines that are about 30 high, around the origin.

export const ARROW = 'M-4 12 L4 12 L4 0 L11 0 L0 -13 L-11 0 L-4 0 Z';
export const POINTER = 'M-10 -15 L13 0 L-10 15 Z';
/** The white of the eye runs the other way round, which leaves it unfilled. */
export const EYE = `M-18 0 Q0 -25 18 0 Q0 25 -18 0 Z
  M-9 0 C-9 12 9 12 9 0 C9 -12 -9 -12 -9 0 Z
  M-5.5 0 C-5.5 -7.3 5.5 -7.3 5.5 0 C5.5 7.3 -5.5 7.3 -5.5 0 Z`;
export const SPARKLE = 'M0 -15 Q2 -2 13 0 Q2 2 0 15 Q-2 2 -13 0 Q-2 -2 0 -15 Z';
export const PERSON = `M0 -14 C8.7 -14 8.7 -1 0 -1 C-8.7 -1 -8.7 -14 0 -14 Z
  M-12 13 C-12 -2.5 12 -2.5 12 13 Z`;
export const CROWN = 'M-14 12 L-18 -9 L-8 0 L0 -14 L8 0 L18 -9 L14 12 Z';
export const BULB = `M-5 7 C-5 2 -11 1 -11 -6 C-11 -19 11 -19 11 -6 C11 1 5 2 5 7 Z
  M-5 9.5 L5 9.5 L5 13 L2 15.5 L-2 15.5 L-5 13 Z`;
export const TRIANGLE = 'M0 -14 L15 12 L-15 12 Z';
