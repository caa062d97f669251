/* mazelet: two exact maze solvers for small microcontrollers, for C and C++.
 *
 *   turns      the route with the fewest turns, in 1.4 bits a cell
 *   nightmare  the shortest route for a walker who must keep passing chargers, in a byte a cell
 *
 * You own all the memory. Declare a workspace with the size macro, and keep it while you use the
 * maze:
 *
 *     static uint8_t workspace[MAZELET_TURNS_WORKSPACE(20, 30)];
 *     mazelet_turns_t maze;
 *     mazelet_turns_init(&maze, workspace, sizeof workspace, 20, 30);
 *
 * There is no heap, no recursion and no global state, so mazes are independent of each other. A
 * search writes to the workspace but leaves the maze as it was: change cells and ask again as
 * often as you like. */
#ifndef MAZELET_H
#define MAZELET_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#define MAZELET_MAX_SIDE 250

/* What a route function returns in place of a count. */
#define MAZELET_NO_ROUTE (-1)
#define MAZELET_BAD_ARGUMENT (-2)

/* Counted from 0 at the top left. */
typedef struct {
    uint8_t row;
    uint8_t col;
} mazelet_cell_t;

/* ---- Fewest turns ---- */

#define MAZELET_TURNS_WORKSPACE(rows, cols)                                                        \
    ((rows) * (((cols) + 7UL) / 8) +                                                               \
     ((rows) + 4UL) / 3 * (((cols) + 7UL) / 8 + ((cols) + 63UL) / 64))

/* Read the fields if you like; do not write them. */
typedef struct {
    uint8_t *workspace;
    uint8_t rows;
    uint8_t cols;
} mazelet_turns_t;

/* Makes a maze that is all floor. Returns false, and makes one with no cells, if a side is not 1
 * to MAZELET_MAX_SIDE or `size` is too small. */
bool mazelet_turns_init(mazelet_turns_t *maze, uint8_t *workspace, size_t size, uint16_t rows,
                        uint16_t cols);

/* Returns false for a cell off the grid. */
bool mazelet_turns_set_wall(mazelet_turns_t *maze, mazelet_cell_t cell, bool wall);

/* Whether `goal` can be reached with at most `max_turns` turns; the first heading is free. This is
 * several times faster than asking for the route. An end on a wall or off the grid gives false. */
bool mazelet_turns_within(mazelet_turns_t *maze, mazelet_cell_t start, mazelet_cell_t goal,
                          uint8_t max_turns);

/* Returns the fewest turns, MAZELET_NO_ROUTE, or MAZELET_BAD_ARGUMENT for an end off the grid.
 * Stores the route's corners, one for each turn, from the start on and `capacity` at most. */
int32_t mazelet_turns_route(mazelet_turns_t *maze, mazelet_cell_t start, mazelet_cell_t goal,
                            mazelet_cell_t *corners, size_t capacity);

/* ---- Shortest route on a timer ----
 *
 * The timer starts full and drops by 1 with each step. Arriving anywhere with it at 0 fails, so a
 * leg has at most timer - 1 steps. A reset fills it again, as often as it is passed. */

#define MAZELET_NIGHTMARE_WORKSPACE(rows, cols) (((rows) + 2UL) * (((cols) + 1UL) | 1) + 1)

typedef enum {
    MAZELET_WALL,
    MAZELET_FLOOR,
    MAZELET_RESET,
    MAZELET_EXIT
} mazelet_kind_t;

typedef struct {
    uint8_t *workspace;
    uint8_t rows;
    uint8_t cols;
} mazelet_nightmare_t;

/* As mazelet_turns_init(). */
bool mazelet_nightmare_init(mazelet_nightmare_t *maze, uint8_t *workspace, size_t size,
                            uint16_t rows, uint16_t cols);

/* Returns false for a cell off the grid or an unknown kind. */
bool mazelet_nightmare_set(mazelet_nightmare_t *maze, mazelet_cell_t cell, mazelet_kind_t kind);

/* Returns the fewest steps to any exit, MAZELET_NO_ROUTE (also from a wall), or
 * MAZELET_BAD_ARGUMENT for a start off the grid or a timer that is not 2 to 15.
 *
 * Stores the moves as a string of U, D, L and R, with U towards row 0. Like snprintf(), it cuts
 * them to `capacity` bytes with the final zero. A capacity of 0 asks only for the count. */
int32_t mazelet_nightmare_route(mazelet_nightmare_t *maze, mazelet_cell_t start, uint8_t timer,
                                char *moves, size_t capacity);

#ifdef __cplusplus
}
#endif

#endif
