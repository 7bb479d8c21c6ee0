import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const PLATFORMS = ['discord', 'slack', 'playground'];
const LAYERS = ['engine', 'solver', 'store', 'app', 'cli', 'render', ...PLATFORMS, 'web', 'common'];

/** Lets the files of one layer import the listed layers only, plus any narrower `rules`. */
function layer(folder, allowed, ...rules) {
  const own = folder.split('/').at(-1);
  const barred = LAYERS.filter((name) => name !== own && !allowed.includes(name));
  const outside = {
    regex: `^\\.\\./(.*/)?(${barred.join('|')})/`,
    message: `${folder} may import only: ${allowed.join(', ') || 'itself'}.`,
  };
  return {
    files: [`${folder}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns: [outside, ...rules] }] },
  };
}

const contractOnly = {
  regex: '/app/(?!contract/|words/index)',
  message: 'Only the contract and the words of the app are public.',
};
const visibleOnly = {
  regex: '/engine/(?!(cards|board)\\.ts$)',
  message: 'Drawing sees only cards and the visible board.',
};
const noPackages = { regex: '^[^.]', message: 'The engine is pure: it imports no package.' };

export default defineConfig(
  { ignores: ['dist', 'data'] },
  js.configs.recommended,
  { files: ['**/*.js'], languageOptions: { globals: globals.node } },
  {
    files: ['{src,adapters,render}/**/*.ts'],
    extends: [ts.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  { files: ['{test,bench}/**/*.ts', '*.ts'], extends: [ts.configs.recommended] },
  { files: ['test/**/*.ts'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
  layer('src/engine', [], noPackages),
  layer('src/solver', ['engine']),
  layer('src/store', []),
  layer('src/app', ['engine', 'solver', 'store']),
  layer('render', ['engine', 'app'], visibleOnly, contractOnly),
  ...[...PLATFORMS, 'common'].map((name) =>
    layer(`adapters/${name}`, ['app', 'render', 'store', 'common'], contractOnly),
  ),
  layer('adapters/web', ['engine', 'app', 'render', 'common'], visibleOnly, contractOnly),
);
