/* The part of hook.c for Windows, whose stdin takes no reader of ours. Every C library there reads
   through ReadFile, so we change where its table of imports leads. That stays within this process. */
#define WIN32_LEAN_AND_MEAN
#include <signal.h>
#include <windows.h>

static HANDLE keyboard, screen;
static int (*real_system)(const char *);

/* Returns the function that the module called before, if it imports one by this name. */
static void *redirect(void *module, const char *name, void *replacement) {
  char *base = (char *)module;
  IMAGE_NT_HEADERS *headers = (IMAGE_NT_HEADERS *)(base + ((IMAGE_DOS_HEADER *)base)->e_lfanew);
  DWORD table = headers->OptionalHeader.DataDirectory[IMAGE_DIRECTORY_ENTRY_IMPORT].VirtualAddress, rights;
  IMAGE_IMPORT_DESCRIPTOR *library = (IMAGE_IMPORT_DESCRIPTOR *)(base + table);
  void *replaced = NULL;
  for (; table && library->OriginalFirstThunk; library++) {
    ULONG_PTR *entry = (ULONG_PTR *)(base + library->OriginalFirstThunk);
    void **slot = (void **)(base + library->FirstThunk);
    for (; *entry; entry++, slot++) {
      if (IMAGE_SNAP_BY_ORDINAL(*entry) || lstrcmpA(base + *entry + sizeof(WORD), name) != 0) continue;
      if (!VirtualProtect(slot, sizeof *slot, PAGE_EXECUTE_READWRITE, &rights)) continue;
      replaced = *slot;
      *slot = replacement;
      VirtualProtect(slot, sizeof *slot, rights, &rights);
    }
  }
  return replaced;
}

static void report(const char *text, size_t size) {
  DWORD written;
  WriteFile(screen, text, (DWORD)size, &written, NULL);
}

/* Windows counts tenths of a microsecond from 1601. */
static unsigned seconds_now(void) {
  FILETIME now;
  GetSystemTimeAsFileTime(&now);
  return (unsigned)(((ULONGLONG)now.dwHighDateTime << 32 | now.dwLowDateTime) / 10000000 - 11644473600ULL);
}

static BOOL(WINAPI *real_read)(HANDLE, void *, DWORD, DWORD *, OVERLAPPED *);

static BOOL WINAPI read_announced(HANDLE file, void *buffer, DWORD size, DWORD *got, OVERLAPPED *overlapped) {
  BOOL is_done;
  if (file != keyboard) return real_read(file, buffer, size, got, overlapped);
  announce_read();
  is_done = real_read(file, buffer, size, got, overlapped);
  if (is_done && got) bytes_taken += *got;
  lines_taken++;
  return is_done;
}

/* The real getch and kbhit look at the console, where nobody types. */
static int has_key(void) { return 1; }

/* Other systems lack these commands, so there they neither print nor wait. */
static int quiet_system(const char *command) {
  if (command && (lstrcmpiA(command, "cls") == 0 || lstrcmpiA(command, "pause") == 0)) return 0;
  return real_system(command);
}

/* An older library's abort ends with the code 3, as if that were chosen. */
static void name_abort(int number) { (void)number, TerminateProcess(GetCurrentProcess(), 0x40000015); }

static void announce_exit(void) { announce('x'); }

#if CALLS_SRAND
static void (*real_srand)(unsigned);
static int (*real_rand)(void);

static void srand_on_stream(unsigned seed) {
  choose_stream(seed);
  real_srand(seed);
}

static int rand_on_stream(void) { return is_on_stream ? draw() : real_rand(); }
#endif

__attribute__((constructor(101))) static void set_up(void) {
  HANDLE self = GetCurrentProcess();
  HMODULE program = GetModuleHandleA(NULL);
  MEMORY_BASIC_INFORMATION library;
  void *(*set_handler)(int, void (*)(int));
  read_settings(_environ);
  SetEnvironmentVariableA("GOLDENRUN_TURNS", NULL);
  SetEnvironmentVariableA("GOLDENRUN_STREAM", NULL);
  setvbuf(stdout, NULL, _IONBF, 0);
  DuplicateHandle(self, GetStdHandle(STD_OUTPUT_HANDLE), self, &screen, 0, FALSE, DUPLICATE_SAME_ACCESS);
  atexit(announce_exit);
  redirect(program, "_getch", (void *)__goldenrun_getch);
  redirect(program, "_getche", (void *)__goldenrun_getch);
  redirect(program, "_kbhit", (void *)has_key);
  *(void **)&real_system = redirect(program, "system", (void *)quiet_system);
#if CALLS_SRAND
  *(void **)&real_srand = redirect(program, "srand", (void *)srand_on_stream);
  *(void **)&real_rand = redirect(program, "rand", (void *)rand_on_stream);
#endif
  keyboard = GetStdHandle(STD_INPUT_HANDLE);
  /* stdin lies in the C library's own data. */
  VirtualQuery(stdin, &library, sizeof library);
  *(void **)&real_read = redirect(library.AllocationBase, "ReadFile", (void *)read_announced);
  *(FARPROC *)&set_handler = GetProcAddress((HMODULE)library.AllocationBase, "signal");
  set_handler(SIGABRT, name_abort);
}
