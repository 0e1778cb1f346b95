import type { SourceCode } from './built-program';
import type { Language } from './language';
import { codeOf } from './source-text';

/** The generators that a seed does not reach, by how each is used. An import alone is no use. */
const GENERATORS: Record<Language['name'], Record<string, RegExp>> = {
  Python: {
    secrets: /\bsecrets\.(choice|rand|token_)|\bfrom secrets import (\*|choice|rand|token_)/,
    SystemRandom: /\bSystemRandom\s*\(/,
    'os.urandom': /\burandom\s*\(/,
    uuid: /\buuid[14]\s*\(/,
    'numpy.random': /\b(np|numpy)\.random\b|\bfrom numpy import .*\brandom\b/,
  },
  Java: {
    SecureRandom: /\bSecureRandom\s*(\(|\.get)/,
    SplittableRandom: /\bSplittableRandom\s*\(/,
    RandomGenerator: /\bRandomGenerator(Factory)?\s*\.(getDefault|of)\b/,
    'UUID.randomUUID': /\brandomUUID\s*\(/,
    StdRandom: /\bStdRandom\./,
  },
  JavaScript: {
    crypto:
      /\bgetRandomValues\s*\(|\bcrypto\.random|\{[^{}]*\brandom(Int|Bytes|UUID)\b[^{}()]*\}\s*(from|= require)/,
  },
  'C, C++': {
    '<random>': /\b(random_device|default_random_engine|mt19937(_64)?|minstd_rand0?|knuth_b)\b/,
    random: /\bsrandom\s*\(/,
    arc4random: /\barc4random/,
    drand48: /\b[dlm]rand48\s*\(/,
    rand_r: /\brand_r\s*\(/,
  },
};

export function findUnseeded(
  language: Language['name'],
  sources: ReadonlyMap<string, string>,
): SourceCode['unseeded'] {
  for (const [file, text] of sources) {
    const code = codeOf(text, file);
    for (const [name, pattern] of Object.entries(GENERATORS[language])) {
      const at = code.search(pattern);
      if (at >= 0) return { name, file, line: code.slice(0, at).split('\n').length };
    }
  }
  return undefined;
}
