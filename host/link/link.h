/* Cases in, answers out, each once and in order, over a wire that may do anything.
 *
 * In flight are the oldest unanswered case and as many bytes after it as the chip's ring holds.
 * On any surprise the link gets back into step and sends them all again. A reply's CRC covers its
 * request's, so no accident pairs an answer with the wrong case. */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include "base/status.h"
#include "link/handshake.h"

enum {
    LINK_DEPTH = 16
};

typedef struct {
    wire_t wire;
    handshake_t handshake;
    bool pipelined; /* the benchmark turns this off to measure its worth */

    message_t queue[LINK_DEPTH];
    size_t oldest;
    size_t count;
    size_t bytes_queued;
    size_t bytes_sent; /* of those queued */
    uint8_t next_sequence;

    uint64_t retries;
    const char *failure; /* why, after STATUS_LINK */
} link_t;

/* Takes over `transport` and shakes hands. Reports why, if that fails. Close it either way. */
status_t link_open(link_t *link, transport_t *transport, uint32_t baud);
void link_close(link_t *link);

/* Whether one more case could start on its way. Only then may one be submitted. */
bool link_has_room(const link_t *link);

/* Gives the case its sequence number, and sends as much of it as the chip can take. */
void link_submit(link_t *link, request_t *request);

/* Waits for the oldest case. The answer's route lasts until the next call. */
status_t link_await(link_t *link, answer_t *answer);

/* Call this a few times a second while no case is in flight, or the chip goes back to text. */
void link_keep_alive(link_t *link);

#endif
