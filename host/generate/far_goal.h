/* Chooses the goal of a hard case. This makes questions; it answers none. */
#ifndef GENERATE_FAR_GOAL_H
#define GENERATE_FAR_GOAL_H

#include "base/random.h"

/* A maze as its characters, row after row. */
typedef struct {
    uint32_t rows;
    uint32_t cols;
    char *cells;
} sketch_t;

/* Picks one of the cells that take the most turns from `start`, up to `limit`, and returns those
 * turns. */
uint32_t far_goal_find(const sketch_t *sketch, uint32_t start, uint32_t limit, random_t *random,
                       uint32_t *goal);

#endif
