/* The subcommands. Each reports its own failure. */
#ifndef COMMANDS_COMMANDS_H
#define COMMANDS_COMMANDS_H

#include "commands/options.h"

status_t command_solve(const options_t *options);
status_t command_route(const options_t *options);
status_t command_generate(const options_t *options);
status_t command_flash(const options_t *options);
status_t command_info(const options_t *options);
status_t command_ports(const options_t *options);
status_t command_sim(const options_t *options);

#endif
