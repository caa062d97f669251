// The sizes that docs/library.md promises beside Serial. It prints its answers, and then where
// static data ends, for the test to hold against the stack.
#include <mazelet.h>

const uint8_t TURNS_SIDE = 96;
const uint8_t NIGHTMARE_SIDE = 39;

extern char __heap_start;

static union {
    uint8_t turns[MAZELET_TURNS_WORKSPACE(TURNS_SIDE, TURNS_SIDE)];
    uint8_t nightmare[MAZELET_NIGHTMARE_WORKSPACE(NIGHTMARE_SIDE, NIGHTMARE_SIDE)];
} workspace;

static void __attribute__((noinline)) solveTurns()
{
    const uint8_t last = TURNS_SIDE - 1;
    mazelet_cell_t corners[2];
    mazelet_turns_t maze;

    mazelet_turns_init(&maze, workspace.turns, sizeof workspace.turns, TURNS_SIDE, TURNS_SIDE);
    for (uint8_t row = 0; row < last; row++) {
        mazelet_turns_set_wall(&maze, {row, 50}, true);
    }
    Serial.print(mazelet_turns_within(&maze, {0, 0}, {0, last}, 2));
    Serial.print(' ');
    Serial.print(mazelet_turns_route(&maze, {0, 0}, {0, last}, corners, 2));
    Serial.print(' ');
}

static void __attribute__((noinline)) solveNightmare()
{
    const uint8_t last = NIGHTMARE_SIDE - 1;
    mazelet_nightmare_t maze;
    char moves[4];

    mazelet_nightmare_init(&maze, workspace.nightmare, sizeof workspace.nightmare, NIGHTMARE_SIDE,
                           NIGHTMARE_SIDE);
    for (uint8_t i = 0; i <= last; i++) {
        mazelet_nightmare_set(&maze, {i, i}, i < last ? MAZELET_RESET : MAZELET_EXIT);
    }
    Serial.print(mazelet_nightmare_route(&maze, {0, 0}, 3, moves, sizeof moves));
    Serial.print(' ');
}

void setup()
{
    Serial.begin(115200);
    solveTurns();
    solveNightmare();
    Serial.println((uint16_t)&__heap_start);
}

void loop()
{
}
