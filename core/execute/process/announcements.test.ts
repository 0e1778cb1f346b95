import { heedAnnouncements } from './announcements';

async function heard(chunks) {
  const [printed, typed] = [[], []];
  let sifter, ending;
  const listener = {
    stdout: (bytes) => printed.push(bytes),
    changed() {},
    ended: (how) => (ending = how),
  };
  const start = async (given) => (
    (sifter = given),
    { type: (text) => typed.push(text), look: () => 'busy' }
  );
  const running = await heedAnnouncements(start, listener, true);
  running.type('é\n');
  for (const chunk of chunks) sifter.stdout(Buffer.from(chunk));
  const activity = running.look();
  sifter.ended({ exitCode: 139, signal: 'SIGSEGV' });
  return { output: Buffer.concat(printed).toString(), activity, ending };
}

test('an announcement leaves the output, wherever it is split', async () => {
  const stream = 'a\0b\0goldenrunw3;c\0gold';
  for (let at = 0; at <= stream.length; at++) {
    expect(await heard([stream.slice(0, at), stream.slice(at)])).toMatchObject({
      output: 'a\0bc\0gold',
      activity: 'waiting',
    });
  }
});

test('a program that has not taken all that was typed is not waiting', async () => {
  expect((await heard(['\0goldenrunw0;'])).activity).toBe('busy');
});

test('a chosen exit is no signal', async () => {
  expect((await heard(['\0goldenrunx0;'])).ending).toEqual({ exitCode: 139, choseExit: true });
});
