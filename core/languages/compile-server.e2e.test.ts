import { BuildTools } from './build-tools';
import { CompileServer } from './compile-server';

/** Takes a source as "Nth FLAGS", unless it has one of the faults that the source's text names. */
const SERVER = `let frames = Buffer.alloc(0), flags = [], text, count = 0;
const send = (kind, text) => process.stdout.write(Buffer.concat([Buffer.from(kind), Buffer.of(0, 0, 0, text.length), Buffer.from(text)]));
process.stdin.on('data', (bytes) => {
  for (frames = Buffer.concat([frames, bytes]); frames.length; frames = frames.subarray(5 + frames[4])) {
    const [kind, payload] = [frames.toString('latin1', 0, 1), frames.toString('latin1', 5, 5 + frames[4])];
    if (kind === 'F') flags.push(payload);
    if (kind === 'S') text = payload;
    if (kind !== 'G') continue;
    count++;
    if (/always/.test(text) || (/used/.test(text) && count > 1) || (/flag/.test(text) && flags.length)) send('N', 'No');
    else send('C', [count, ...flags].join(' ')), send('Y', '');
    flags = [];
  }
});`;

/** What each of these sources gives in turn, from one CompileServer. */
async function compileAll(texts, { fresh, quickFlags, quickWords } = {}) {
  const tools = new BuildTools({ fresh });
  const program = { source: ['s.js', SERVER], words: [process.execPath], quickWords, readable: [] };
  const server = new CompileServer(program, tools);
  const results = [];
  for (const text of texts) {
    const compiling = server.compile([['a', text]], [], quickFlags);
    results.push(await compiling.then(String, (error) => error.detail));
  }
  tools.close();
  return results;
}

test('one process serves all, but only a new one can refuse', async () => {
  expect(await compileAll(['', '', 'used', 'always', ''])).toEqual(['1', '2', '1', 'No', '5']);
});

test('nor can a quick flag refuse', async () => {
  expect(await compileAll(['flag', ''], { quickFlags: ['-q'] })).toEqual(['1', '2 -q']);
});

test('a quick start that fails costs nothing', async () => {
  expect(await compileAll([''], { quickWords: [process.execPath, '-e', '0'] })).toEqual(['1']);
});

test('under --fresh, each solution has a process of its own', async () => {
  expect(await compileAll(['', ''], { fresh: true })).toEqual(['1', '1']);
});
