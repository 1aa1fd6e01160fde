import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['dist', 'target', 'package/wasm'] },
  js.configs.recommended,
  {
    // The package runs in browsers and in Node, so it may use only what both have.
    languageOptions: { globals: globals['shared-node-browser'] },
    rules: { eqeqeq: 'error', 'max-len': ['error', 120], 'no-var': 'error', 'prefer-const': 'error' },
  },
  { files: ['package/node.js'], languageOptions: { globals: { process: 'readonly' } } },
  {
    files: ['tests/**', 'hosts/**', 'compatibility/**'],
    languageOptions: {
      globals: { ...globals.node, document: 'readonly', gc: 'readonly' },
      parserOptions: { ecmaFeatures: { jsx: true } },
    },
  },
];
