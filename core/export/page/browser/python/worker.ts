// Python runs here, so that the page stays alive whatever a program does.
import { referenceDialogue } from '../../../../judge/draws/reference-dialogue';
import { peersOf } from '../../../../judge/peers';
import { messageOf } from '../../../../support/usage-error';
import { loadReferences } from '../references';
import { Interpreter, type World } from './interpreter';
import { loadPackedPyodide } from './load-pyodide';
import type { Replies, WorkerMessage, WorkerRequest } from './messages';
import { playCase, type Stage } from './play-case';
import { STOP } from './session';

let stage: Stage;

function send(message: WorkerMessage): void {
  postMessage(message);
}

async function serve(request: WorkerRequest): Promise<Replies[keyof Replies]> {
  if (request.kind === 'load') {
    stage = {
      python: new Interpreter(await loadPackedPyodide(request.python)),
      streams: new Map(request.streams),
      onProgress: (progress) => send({ kind: 'progress', progress }),
    };
    return undefined;
  }
  if (request.kind === 'compile') return complaintAbout(request.name, request.text);

  const { golden, settings } = request;
  const program = (await loadReferences())[request.reference ?? -1];
  const testCase = {
    golden,
    settings,
    reference: undefined,
    dialogue: program && referenceDialogue(golden, program, settings),
    peers: () => peersOf([golden], [golden]),
  };
  return playCase(testCase, request, stage);
}

/** What Python's compiler has against a file, if anything. */
function complaintAbout(name: string, text: string): string {
  let complaint = '';
  const world: World = {
    read: () => new Uint8Array(),
    stdout: (bytes) => {
      complaint += new TextDecoder().decode(bytes);
    },
    stderr: () => undefined,
    hear: () => {
      throw STOP;
    },
    wroteToDisk: () => undefined,
    tick: () => undefined,
    mayGrow: () => true,
  };
  stage.python.disk.reset();
  try {
    stage.python.call('check_syntax', [name, text], world);
  } catch (error) {
    if (error !== STOP) throw error;
  }
  return complaint;
}

onmessage = ({ data }: MessageEvent<WorkerRequest>) => {
  serve(data).then(
    (reply) => send({ kind: 'reply', reply }),
    (error: unknown) => send({ kind: 'error', message: messageOf(error) }),
  );
};
