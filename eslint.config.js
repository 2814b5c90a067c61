const js = require('@eslint/js');
const typescript = require('typescript-eslint');

const LAYERS = ['games', 'app', 'io', 'ui', 'script', 'cli'];
const GAMES = ['sokoban', 'snake', 'nuguri'];

const SCREEN = { regex: '^blessed', message: 'Only ui draws.' };
const SYSTEM = {
  regex: '^(node:)?(fs|child_process|worker_threads|os|net)(/|$)',
  message: 'Only io touches files, threads or processes.',
};

/** A layer may import itself, core and the layers in `allowed`. */
function layer(folder, allowed, banned) {
  const closed = LAYERS.filter((name) => name !== folder.split('/')[0] && !allowed.includes(name));
  const upwards = { regex: `^(\\.\\./)+(${closed.join('|')})/`, message: 'Imports run one way.' };
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [upwards, ...banned] }] },
  };
}

function otherGames(game) {
  const others = GAMES.filter((name) => name !== game);
  return { regex: `/(${others.join('|')})/`, message: 'Games do not import each other.' };
}

module.exports = typescript.config(
  { ignores: ['dist', 'coverage', '.cache'] },
  js.configs.recommended,
  typescript.configs.recommended,
  { rules: { eqeqeq: 'error' } },
  {
    files: ['src/**'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/consistent-type-imports': ['error', { disallowTypeAnnotations: false }],
      // Libraries may be required late, to keep start-up fast; the project's own files may not.
      '@typescript-eslint/no-require-imports': ['error', { allow: ['^[^.]'] }],
    },
  },
  layer('core', [], [SCREEN, SYSTEM]),
  ...GAMES.map((game) => layer(`games/${game}`, [], [SCREEN, SYSTEM, otherGames(game)])),
  layer('app', ['games'], [SCREEN, SYSTEM]),
  layer('io', ['games', 'app'], [SCREEN]),
  layer('ui', ['games', 'app'], [SYSTEM]),
  layer('script', ['games', 'app'], [SCREEN, SYSTEM]),
  { files: ['src/cli/**'], rules: { 'no-restricted-imports': ['error', { patterns: [SCREEN, SYSTEM] }] } },
  {
    files: ['src/core/**', 'src/games/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance', 'process', 'setTimeout', 'setInterval'],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random' }],
    },
  },
  {
    files: ['**/*.js'],
    languageOptions: {
      sourceType: 'commonjs',
      globals: { __dirname: 'readonly', __filename: 'readonly', process: 'readonly', console: 'readonly' },
    },
    rules: { '@typescript-eslint/no-require-imports': 'off' },
  },
);
