// Stands in for the index of the package seedrandom. Under a case's seed, a generator that would seed
// itself, or is seeded from the clock, draws from the stream as Math.random does.
const stream = globalThis[Symbol.for('goldenrun.stream')];

function isFromClock(seed) {
  const time = Number(seed) || Date.parse(seed);
  return [1, 1000].some((unit) => Math.abs(time * unit - Date.now()) < 3_600_000);
}

function reached(make) {
  if (!stream) return make;
  return function (seed, options, ...rest) {
    if (seed != null && !isFromClock(seed) && options !== true && !options?.entropy) {
      stream.noteOwnSeed();
      return make.call(this, seed, options, ...rest);
    }
    // Math.random is the stream already.
    if (options?.global) return '';
    const draw = () => stream.draw();
    return Object.assign(draw, { quick: draw, double: draw, int32: () => (draw() * 2 ** 32) | 0 });
  };
}

/** As it loads, the package takes a number from Math.random, which must not cost the stream a draw. */
function loadPlain() {
  const { random } = Math;
  Math.random = stream?.plainRandom ?? random;
  const plain = require('./seedrandom');
  Math.random = random;
  return plain;
}

module.exports = reached(loadPlain());
module.exports.alea = reached(require('./lib/alea'));
module.exports.tychei = reached(require('./lib/tychei'));
module.exports.xor128 = reached(require('./lib/xor128'));
module.exports.xor4096 = reached(require('./lib/xor4096'));
module.exports.xorshift7 = reached(require('./lib/xorshift7'));
module.exports.xorwow = reached(require('./lib/xorwow'));
// As `tsc` has it by default, `import * as seedrandom` gives the function itself.
Object.assign(module.exports, { __esModule: true, default: module.exports });
