/** Narrow enough to pass a password that merely has a `$` or a `%` in it. */
const SHAPES = [
  /\$\(.+\)|\$\{.+\}|\{\{.+\}\}|^\$env:/i,
  /(^|[/:@])\$[A-Z_][A-Z\d_]+($|[/:@.])/,
  /^\$[a-z]+(_[a-z]+)+$/,
  /(^|[/:@])%(?![\dA-F]{2}%)[A-Z_]{2,}%($|[/\\:@.])/,
  /^<.+>$/,
  // A command, which is all that is left of one in backticks.
  /^(openssl|uuidgen|pwgen)\b|^(cat|head|echo|node|python3?) +[-/~.$]/,
];

/** Whether a value is still waiting for a shell, a template or a person to fill it in. */
export function isUnexpanded(value: string): boolean {
  return SHAPES.some((shape) => shape.test(value));
}

export const UNEXPANDED = 'holds a command, a variable or a placeholder that nothing filled in';
