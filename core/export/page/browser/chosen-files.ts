// The files that a student gives the page, and the ways to read them again.
import { MIB } from '../../../support/sizes';
import { UsageError } from '../../../support/usage-error';

const MOST_FILES = 1000;
const MOST_BYTES = 50 * MIB;
const TOOL_FOLDER = /^(\..*|__pycache__|venv|env|node_modules)$/;

type Contents = ReadonlyMap<string, Uint8Array>;

/** Reads the student's work as it now is. It gives nothing if the browser cannot. */
export type Choice = (isFirstRead: boolean) => Promise<Contents | undefined>;

/** What Chromium has beyond the standard. A handle follows its file through every save. */
interface WithHandles {
  showOpenFilePicker?(options: { multiple: boolean }): Promise<FileSystemHandle[]>;
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

export const HAS_HANDLES = 'showOpenFilePicker' in window;

/** Chromium refuses to read a file that has changed. Others may give a mix of old and new, so they read once. */
export function choiceOfFiles(files: readonly File[]): Choice {
  return async (isFirstRead) => {
    if (!isFirstRead && !HAS_HANDLES) return undefined;
    return readAll(new Map(files.map((file) => [file.name, file]))).catch(unlessUnreadable);
  };
}

/** It must be called while the drop is being handled. */
export async function choiceOfDrop({ items, files }: DataTransfer): Promise<Choice> {
  const plain = choiceOfFiles([...files]);
  const asked = [...items]
    .filter(({ kind }) => kind === 'file')
    .map((item) => (item as WithHandles).getAsFileSystemHandle?.().catch(() => null));
  const handles = await Promise.all(asked);
  return handles.every(Boolean) ? choiceOfHandles(handles as FileSystemHandle[]) : plain;
}

/** Gives nothing if the student closes the dialog. */
export async function pickToFollow(): Promise<Choice | undefined> {
  const picked = (window as WithHandles).showOpenFilePicker?.({ multiple: true });
  const handles = await picked?.catch(() => undefined);
  return handles && choiceOfHandles(handles);
}

function choiceOfHandles(handles: readonly FileSystemHandle[]): Choice {
  return async () => {
    const files = new Map<string, File>();
    async function add(handle: FileSystemHandle, folder: string): Promise<void> {
      const path = folder + handle.name;
      if (handle instanceof FileSystemFileHandle) files.set(path, await handle.getFile());
      if (files.size > MOST_FILES) throw overLimit();
      if (!(handle instanceof FileSystemDirectoryHandle) || TOOL_FOLDER.test(handle.name)) return;
      // One folder alone is the project, and no folder within it.
      const inner = handles.length === 1 && handle === handles[0] ? '' : `${path}/`;
      for await (const each of handle.values()) await add(each, inner);
    }
    try {
      for (const handle of handles) await add(handle, '');
      return await readAll(files);
    } catch (error) {
      return unlessUnreadable(error);
    }
  };
}

async function readAll(files: ReadonlyMap<string, File>): Promise<Contents> {
  const bytes = [...files.values()].reduce((sum, { size }) => sum + size, 0);
  if (files.size > MOST_FILES || bytes > MOST_BYTES) throw overLimit();
  const contents = new Map<string, Uint8Array>();
  for (const [name, file] of files) contents.set(name, new Uint8Array(await file.arrayBuffer()));
  return contents;
}

function unlessUnreadable(error: unknown): undefined {
  if (!(error instanceof DOMException)) throw error;
  return undefined;
}

function overLimit(): UsageError {
  return new UsageError(
    `That is more than ${MOST_FILES} files or ${MOST_BYTES / MIB} MiB. Choose only what your program needs.`,
  );
}
