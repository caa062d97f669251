/* The words that both problems share. */
#ifndef SOLVER_GRID_H
#define SOLVER_GRID_H

#include <stdbool.h>
#include <stdint.h>

#include "portable/attributes.h"

/* Coordinates are bytes, and the solvers step a few cells past them. */
#define GRID_MAX_SIDE 250

/* A cell, counted from 0 at the top left. */
typedef struct {
    uint8_t row;
    uint8_t col;
} point_t;

static ALWAYS_INLINE bool point_equals(point_t a, point_t b)
{
    return a.row == b.row && a.col == b.col;
}

#endif
