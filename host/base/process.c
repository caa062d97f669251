#include "base/process.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

static volatile sig_atomic_t interrupted;

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

void process_catch(int signal_number)
{
    /* No SA_RESTART: a blocked read or write must return. */
    struct sigaction action = {.sa_handler = note_interrupt};

    sigemptyset(&action.sa_mask);
    sigaction(signal_number, &action, NULL);
}

bool process_interrupted(void)
{
    return interrupted != 0;
}

uint64_t process_now(void)
{
    struct timespec now;

    clock_gettime(CLOCK_MONOTONIC, &now);
    return (uint64_t)now.tv_sec * SECONDS + (uint64_t)now.tv_nsec / 1000U;
}

void *process_allocate(size_t count, size_t size)
{
    void *memory = calloc(count, size);

    if (memory == NULL) {
        fputs("mazelet: out of memory\n", stderr);
        exit(EXIT_FAILURE);
    }
    return memory;
}
