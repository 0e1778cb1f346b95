// For jest, what the build does with `?raw`: a helper in another language imports as its text.
module.exports = {
  /** @param {string} text */
  process: (text) => ({ code: `module.exports = ${JSON.stringify(text)};` }),
};
