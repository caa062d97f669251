/* Streams one file: cases to the link as it has room for them, answers out as they come. */
#ifndef COMMANDS_STREAM_H
#define COMMANDS_STREAM_H

#include "output/answers.h"

typedef struct {
    link_t link;
    answers_t answers;
    uint8_t job;
    uint8_t timer;
    bool simulated;

    /* The first byte out and the last byte in: on the link's clock where the answers count
     * cycles, else on the wall's. */
    bool started;
    uint64_t started_at;
    uint64_t ended_at;

    cases_t cases;
    case_t in_flight[LINK_DEPTH];
} stream_t;

/* The link must be open. Reports any failure, after the answers that came before it. */
status_t stream_file(stream_t *stream, int fd, const char *name);

double stream_seconds(const stream_t *stream);

#endif
