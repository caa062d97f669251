/* The command line and the environment, checked. */
#ifndef COMMANDS_OPTIONS_H
#define COMMANDS_OPTIONS_H

#include "base/board.h"
#include "base/status.h"
#include "generate/generate.h"

typedef enum {
    TARGET_DEFAULT,
    TARGET_SIM,
    TARGET_PORT,
    TARGET_NATIVE
} target_t;

typedef struct {
    bool help;
    bool version;

    target_t target;
    const char *port;
    const board_t *board;
    uint32_t baud;

    uint8_t job;
    uint8_t timer;
    bool json;
    bool stats;
    const char *svg_folder;

    const char *recipe;
    generate_settings_t generate;

    const char *link;
    bool blank;
    bool no_reset;

    char **operands;
    size_t operand_count;
} options_t;

/* argv[0] is the command, and `accepted` the long names of its options, with a space after each.
 * Reports what is wrong. */
status_t options_parse(options_t *options, const char *accepted, int argc, char **argv);

#endif
