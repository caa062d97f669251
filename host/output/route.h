/* A route from the chip, walked against its maze before anyone sees it. */
#ifndef OUTPUT_ROUTE_H
#define OUTPUT_ROUTE_H

#include "link/message.h"

typedef struct {
    point_t cell;
    uint8_t timer; /* nightmare: the time left on this cell, after any reset */
} stop_t;

typedef struct {
    bool exists; /* false also where the chip gave only a count of turns */
    size_t steps;
    char moves[LONGEST_ROUTE + 1];
    stop_t stops[LONGEST_ROUTE + 1]; /* the start, then one for each move */
} route_t;

/* Returns false unless the answer's route obeys every rule and has the answer's length. */
bool route_walk(route_t *route, const request_t *request, const answer_t *answer);

/* What the judge expects for a turns case, from either job's answer. */
bool route_says_yes(const request_t *request, const answer_t *answer);

#endif
