// Jest loads only CommonJS, and some packages come only as ES modules.
const { transformSync } = require('esbuild');

module.exports = {
  /** @param {string} text */
  process: (text) => transformSync(text, { format: 'cjs' }),
};
