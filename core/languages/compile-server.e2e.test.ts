import { BuildTools } from './build-tools';
import { CompileServer } from './compile-server';

/** Takes a source as its Nth, but refuses one that says `always`, or `used` after the first. */
const SERVER = `let frames = Buffer.alloc(0), text, count = 0;
const send = (kind, text) => process.stdout.write(Buffer.concat([Buffer.from(kind), Buffer.of(0, 0, 0, text.length), Buffer.from(text)]));
process.stdin.on('data', (bytes) => {
  for (frames = Buffer.concat([frames, bytes]); frames.length; frames = frames.subarray(5 + frames[4])) {
    const [kind, payload] = [frames.toString('latin1', 0, 1), frames.toString('latin1', 5, 5 + frames[4])];
    if (kind === 'S') text = payload;
    if (kind !== 'G') continue;
    count++;
    if (/always/.test(text) || (/used/.test(text) && count > 1)) send('N', 'No');
    else send('C', String(count)), send('Y', '');
  }
});`;

/** What each of these sources gives in turn, from one CompileServer. */
async function compileAll(texts, { fresh, quickWords } = {}) {
  const tools = new BuildTools({ fresh });
  const program = { source: ['s.js', SERVER], words: [process.execPath], quickWords, readable: [] };
  const server = new CompileServer(program, tools);
  const results = [];
  for (const text of texts) {
    const compiling = server.compile([['a', text]]);
    results.push(await compiling.then(String, (error) => error.detail));
  }
  tools.close();
  return results;
}

test('one process serves all, but only a new one can refuse', async () => {
  expect(await compileAll(['', '', 'used', 'always', ''])).toEqual(['1', '2', '1', 'No', '5']);
});

test('a quick start that fails costs nothing', async () => {
  expect(await compileAll([''], { quickWords: [process.execPath, '-e', '0'] })).toEqual(['1']);
});

test('under --fresh, each solution has a process of its own', async () => {
  expect(await compileAll(['', ''], { fresh: true })).toEqual(['1', '1']);
});
