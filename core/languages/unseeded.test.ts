import { languageOf } from './languages';
import { sourceOf } from '../judge/source';

const find = (file, text) => sourceOf(new Map([[file, text]]), languageOf(file).traits).unseeded;

test.each([
  ['a.py', 'import secrets\nprint(secrets.randbelow(6))', 'secrets'],
  ['a.py', 'import secrets\nprint(f"You roll {secrets.randbelow(6)}")', 'secrets'],
  ['a.py', 'import numpy as np\nnp.random.randint(6)', 'numpy.random'],
  [
    'A.java',
    'import java.security.SecureRandom;\nRandom dice = new SecureRandom();',
    'SecureRandom',
  ],
  ['a.js', 'const crypto = require("crypto");\nconsole.log(`${crypto.randomInt(6)}`)', 'crypto'],
  ['a.js', '\nconst { randomInt } = require("crypto");', 'crypto'],
  ['a.js', '\nrequire("node:crypto").randomInt(6)', 'crypto'],
  ['a.js', '\nimport * as safe from "crypto"; safe.randomInt(6)', 'crypto'],
  ['a.js', '\nimport { randomInt as roll } from "node:crypto";', 'crypto'],
  ['a.py', '\nimport secrets as safe; safe.choice(words)', 'secrets'],
  ['a.py', '\nfrom secrets import compare_digest, randbelow', 'secrets'],
  ['a.py', '\nimport numpy as nu; nu.random.randint(6)', 'numpy.random'],
  ['a.cpp', '#include <random>\nstd::mt19937 dice{std::random_device{}()};', '<random>'],
])('%s: %j uses %s', (file, text, name) => {
  expect(find(file, text)).toEqual({ name, file, line: 2 });
});

test.each([
  ['a.py', '# secrets.choice(x)\nprint("{secrets.choice(x)}", f"secrets.choice")'],
  ['a.py', 'secrets = []\nsecrets.append(random.choice(words))'],
  [
    'A.java',
    'import java.security.SecureRandom; // new SecureRandom()\nString s = "SecureRandom()";',
  ],
  ['a.js', 'function randomInt(n) { return `crypto.randomInt ${n}`; }'],
  ['a.js', 'const { randomInt } = require("./dice");\ndice.randomInt(6)'],
  ['a.cpp', '#include <random>\nint n = rand(); /* mt19937 */'],
])('%s: %j uses no such generator', (file, text) => {
  expect(find(file, text)).toBeUndefined();
});
