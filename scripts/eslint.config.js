'use strict';
const { configs } = require('@eslint/js');

const globals = Object.fromEntries(['__dirname', 'console', 'process'].map(name => [name, 'readonly']));
module.exports = [configs.recommended, { languageOptions: { sourceType: 'commonjs', globals } }];
