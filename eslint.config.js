import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['build*/', 'tests/formats/'] },
  js.configs.recommended,
  { files: ['runtimes/**/*.js'], languageOptions: { globals: globals.browser } },
  { files: ['tests/**/*.{js,mjs}'], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
