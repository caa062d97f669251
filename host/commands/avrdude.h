/* Runs avrdude, with no shell, to write and verify a board's image. */
#ifndef COMMANDS_AVRDUDE_H
#define COMMANDS_AVRDUDE_H

#include "base/board.h"

typedef enum {
    AVRDUDE_DONE,
    AVRDUDE_MISSING,
    AVRDUDE_NO_SYNC,
    AVRDUDE_WRONG_CHIP,
    AVRDUDE_FAILED
} avrdude_result_t;

typedef struct {
    size_t size;
    char text[8192];
} avrdude_log_t;

avrdude_result_t avrdude_write(const board_t *board, const char *port, uint32_t baud,
                               avrdude_log_t *log);

#endif
