import { sep } from 'node:path';
import type { BuiltProgram, Started } from '../built-program';
import { exactText } from '../../support/exact-bytes';
import { MIB } from '../../support/sizes';
import { Recorder } from './recorder';
import type { Run, WrittenFile } from '../../judge/run';
import type { Conversation } from './conversation';
import { rehearse } from './rehearsal';
import { Supervisor } from './supervisor';
import { readTrace } from '../../judge/compare/crashed';

/** Up to here, writing each piece of output at once takes no time to speak of. */
const BULK_BYTES = 1 << 15;

/** Runs one case: starts the program, types at it, and holds it to the limits. */
export async function converse(program: BuiltProgram, conversation: Conversation): Promise<Run> {
  const {
    args = [],
    seed,
    files = [],
    writes = [],
    feed,
    settings,
    expectedBytes = 0,
  } = conversation;
  const room = settings.outputLimit * MIB;
  const recorder = new Recorder(expectedBytes + room, conversation.onOutput);
  const mergesStderr = settings.stderr === 'merged';
  const isWatched = feed === 'turns' || settings.end === 'waiting';
  const started = await program.start(
    {
      args,
      seed,
      files,
      writes,
      env: conversation.env,
      memoryLimit: settings.memoryLimit,
      locale: settings.locale,
      mergesStderr,
      isWatched,
      isBulk: expectedBytes > BULK_BYTES && feed === 'pipe' && !isWatched && !mergesStderr,
    },
    recorder,
  );
  let run: Run | undefined;
  try {
    const catchUp = (): Promise<void> =>
      rehearse(recorder, conversation, (copy) => converse(program, copy));
    run = await new Supervisor(started, recorder, conversation, catchUp).run();
    if (started.folder?.isTooFull()) run.limit = 'disk-limit';
    if (started.copyPath) run.stderr = run.stderr.replaceAll(started.copyPath + sep, '');
    if (writes.length > 0) {
      run.written = Object.fromEntries(
        writes.map(({ name, bytes }) => [name, writtenBy(started, name, bytes.length + room)]),
      );
    }
  } finally {
    await started.finish(run !== undefined && recorder.ending !== undefined && !run.limit);
  }
  await program.suspectMachine?.(mergesStderr ? run.output : run.stderr);
  return readTrace(run, settings, program.source.traits.traces);
}

function writtenBy({ folder }: Started, name: string, mostBytes: number): WrittenFile {
  const found = folder?.read(name, mostBytes) ?? 'missing';
  return typeof found === 'string' ? { problem: found } : { text: exactText(found) };
}
