/* Says which compiler this is, from a thread of its own on Linux. It is both C and C++. */
#include <stdio.h>
#ifdef __linux__
#include <pthread.h>
#endif

static void *say(void *unused) {
#if defined __clang__
    printf("clang %d.%d.%d\n", __clang_major__, __clang_minor__, __clang_patchlevel__);
#elif defined __cplusplus
    printf("g++ %s\n", __VERSION__);
#else
    printf("gcc %s\n", __VERSION__);
#endif
    return unused;
}

int main(void) {
#ifdef __linux__
    pthread_t thread;
    if (pthread_create(&thread, NULL, say, NULL) == 0) return pthread_join(thread, NULL);
    fputs("A thread cannot start.\n", stderr);
    return 1;
#else
    return say(NULL) != NULL;
#endif
}
