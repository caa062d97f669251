/* Plain solvers to hold the real ones against. They share no code with them. */
#ifndef SUPPORT_REFERENCE_H
#define SUPPORT_REFERENCE_H

#include <stdbool.h>
#include <stdint.h>

enum {
    MAZE_MAX_SIDE = 250
};

typedef struct {
    int32_t row;
    int32_t col;
} spot_t;

/* A case of either problem, in the judges' own characters. */
typedef struct {
    bool nightmare;
    int32_t rows;
    int32_t cols;
    int32_t limit; /* k, or the timer */
    spot_t start;
    spot_t goal;
    char cells[MAZE_MAX_SIDE * MAZE_MAX_SIDE];
} maze_t;

static inline int32_t maze_index(const maze_t *maze, spot_t spot)
{
    return spot.row * maze->cols + spot.col;
}

static inline spot_t maze_spot(const maze_t *maze, int32_t index)
{
    return (spot_t){index / maze->cols, index % maze->cols};
}

static inline bool maze_holds(const maze_t *maze, spot_t spot)
{
    return spot.row >= 0 && spot.row < maze->rows && spot.col >= 0 && spot.col < maze->cols;
}

/* The fewest turns from the start to each cell, or -1. Lasts until the next call. */
const int32_t *reference_turns(const maze_t *maze);

/* The fewest turns to the goal, or the fewest steps to an exit, or -1. */
int32_t reference_fewest(const maze_t *maze);

/* What the judge wants: steps or -1 for nightmare; 1 or 0 for turns. */
int32_t reference_answer(const maze_t *maze);

/* Walks a string of U, D, L and R. Returns its turns or steps, or -1 if it breaks a rule. */
int32_t reference_walk(const maze_t *maze, const char *moves);

#endif
