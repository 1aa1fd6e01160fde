import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['site/batamo/', 'site/release.js'] },
  js.configs.recommended,
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['site/js/**'], languageOptions: { globals: globals.browser } },
  { files: ['site/worker.js'], languageOptions: { globals: globals.serviceworker, sourceType: 'script' } },
  { files: ['*.js', 'server/**'], languageOptions: { globals: globals.node } },
  // The tests also hold functions that run in the page.
  { files: ['tests/**'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
