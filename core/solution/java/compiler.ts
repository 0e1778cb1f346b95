import { UsageError } from '../../support/usage-error';
import { BuildError } from '../language';
import { isolated } from '../../process/process-group';
import { BUILD_MEMORY, BUILD_SECONDS, type BuildTools } from '../build-tools';
import COMPILE_SERVER from './CompileServer.java?raw';
import { FramedProcess } from '../../process/framed-process';
import { HOW_TO_GET_JDK, JVM_FLAGS, type Jdk } from './jdk';

interface CompiledClass {
  name: string;
  source: string;
  bytes: Buffer;
}

type Sources = readonly (readonly [name: string, text: string])[];

/** One JVM that compiles every solution, in memory: it sees no file of any student. */
export class JavaCompiler {
  private server: FramedProcess | undefined;
  private hasWorked = false;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly jdk: Jdk,
    private readonly tools: BuildTools,
  ) {
    tools.onClose(() => this.server?.kill());
  }

  /** Throws a BuildError with the compiler's messages. */
  compile(sources: Sources): Promise<CompiledClass[]> {
    const result = this.queue.then(() => this.compileNow(sources));
    this.queue = result.catch(() => undefined);
    return result;
  }

  private async compileNow(sources: Sources): Promise<CompiledClass[]> {
    const server = this.server?.isAlive ? this.server : (this.server = await this.start());
    const classes: CompiledClass[] = [];
    const timer = setTimeout(() => server.kill(), BUILD_SECONDS * 1000);
    return new Promise<CompiledClass[]>((resolve, reject) => {
      server.listener = {
        frame: (kind, payload) => {
          this.hasWorked = true;
          if (kind === 'C') classes.push(readClass(payload));
          else if (kind === 'Y') resolve(classes);
          else if (kind === 'N') reject(new BuildError(payload.toString()));
        },
        died: (_ending, stderr) =>
          reject(
            this.hasWorked
              ? new BuildError(
                  stderr,
                  `The compiler ran out of memory or of its ${BUILD_SECONDS} s on your program.`,
                )
              : new UsageError(`The Java compiler did not start. ${HOW_TO_GET_JDK}\n${stderr}`),
          ),
      };
      for (const [name, text] of sources) server.send('S', `${name}\0${text}`);
      server.send('G');
    }).finally(() => clearTimeout(timer));
  }

  private start(): Promise<FramedProcess> {
    const { jdk, tools } = this;
    const { path } = tools.shared.folder([['CompileServer.java', COMPILE_SERVER]]);
    const words = [
      jdk.java,
      ...JVM_FLAGS,
      '-Xms128m',
      `-Xmx${BUILD_MEMORY}m`,
      '-Xss16m',
      '-Duser.language=en',
      'CompileServer.java',
    ];
    const access = { scratch: path, cwd: path, readable: jdk.readable, memoryLimit: BUILD_MEMORY };
    return FramedProcess.start(isolated(tools.isolation, words, access));
  }
}

function readClass(payload: Buffer): CompiledClass {
  const nameEnd = payload.indexOf(0);
  const sourceEnd = payload.indexOf(0, nameEnd + 1);
  return {
    name: payload.toString('utf8', 0, nameEnd),
    source: payload.toString('utf8', nameEnd + 1, sourceEnd),
    bytes: payload.subarray(sourceEnd + 1),
  };
}
