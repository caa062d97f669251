/* A progress bar on standard error, for runs that last, where that is a terminal. */
#ifndef OUTPUT_PROGRESS_H
#define OUTPUT_PROGRESS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    bool enabled;
    bool shares_terminal; /* with standard output */
    uint64_t started;
    uint64_t next_drawing;
} progress_t;

void progress_start(progress_t *progress);

/* Call this before each answer is printed. */
void progress_make_way(progress_t *progress);

/* `share` is the part of the whole that `done` cases are. */
void progress_show(progress_t *progress, uint64_t done, double share);

#endif
