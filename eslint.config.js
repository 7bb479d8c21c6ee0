import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const PLATFORMS = ['discord', 'slack', 'playground'];
const LAYERS = [
  'engine',
  'coach',
  'solver',
  'store',
  'app',
  'cli',
  'render',
  ...PLATFORMS,
  'web',
  'common',
];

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

const APP = layer('src/app', ['engine', 'solver', 'store', 'common']);

/** The folders of src/app that all features share, from the bottom up. Any other is a feature. */
const SHARED = ['contract', 'reading', 'words', 'core', 'play'];
const APP_FOLDERS = readdirSync(new URL('src/app', import.meta.url)).filter(
  (name) => !name.endsWith('.ts'),
);
const FEATURES = APP_FOLDERS.filter((name) => !SHARED.includes(name));

/** A shared folder imports only those below it, and a feature only the index of another feature. */
function appFolder(name) {
  const isShared = SHARED.includes(name);
  const barred = isShared
    ? APP_FOLDERS.filter((other) => !SHARED.slice(0, SHARED.indexOf(name) + 1).includes(other))
    : FEATURES.filter((other) => other !== name);
  // The services hand the kinds of game to every request, so `core` names that one type of `play`.
  const exception = isShared ? { core: 'kind' }[name] : 'index';
  const unless = exception ? `(?!${exception}\\.ts)` : '';
  const upwards = {
    regex: `^(\\.\\./)+((${barred.join('|')})/${unless}|(index|router)\\.ts)`,
    message: `src/app/${name} may import only the folders listed before it, and other features' indexes.`,
  };
  const [, { patterns }] = APP.rules['no-restricted-imports'];
  return {
    files: [`src/app/${name}/**/*.ts`],
    rules: { 'no-restricted-imports': ['error', { patterns: [...patterns, upwards] }] },
  };
}

/** A capital and a small letter, or two words in a row, other than an admin command's name. */
const PROSE = '/^(?!admin [a-z]+$).*(\\b[A-Z][a-z]+\\b|[A-Za-z] +[A-Za-z])|^ [a-z]{2}|[a-z]{2} $/';
const FOR_HOSTS = [
  'NewExpression[callee.name=/Error$/]',
  'ClassDeclaration[superClass.name=/Error$/]',
  'CallExpression[callee.name="quietly"]',
  'CallExpression[callee.object.name="log"]',
  'CallExpression[callee.object.property.name="log"]',
];
const noProse = ['Literal[value=PROSE]', 'TemplateElement[value.raw=PROSE]'].map((node) => ({
  selector: `${node.replace('PROSE', PROSE)}:not(${FOR_HOSTS.map((call) => `${call} *`).join(', ')})`,
  message: 'What a player reads belongs in src/app/words.',
}));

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
  layer('src/coach', ['engine']),
  layer('src/solver', ['engine', 'coach', 'common']),
  layer('src/common', []),
  layer('src/store', ['common']),
  APP,
  ...APP_FOLDERS.map(appFolder),
  {
    files: ['src/app/**/*.ts'],
    // The readers hold the words that players type, and the lesson holds cards in notation.
    ignores: ['src/app/{words,reading}/**', 'src/app/onboarding/lesson-game.ts'],
    rules: { 'no-restricted-syntax': ['error', ...noProse] },
  },
  // Some languages put no-break spaces around their punctuation.
  {
    files: ['src/app/words/**/*.ts'],
    rules: { 'no-irregular-whitespace': ['error', { skipTemplates: true }] },
  },
  layer('render', ['engine', 'app'], visibleOnly, contractOnly),
  ...[...PLATFORMS, 'common'].map((name) =>
    layer(`adapters/${name}`, ['app', 'render', 'store', 'common'], contractOnly),
  ),
  layer('adapters/web', ['engine', 'app', 'render', 'common'], visibleOnly, contractOnly),
);
