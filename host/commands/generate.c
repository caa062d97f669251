#include <string.h>

#include "base/process.h"
#include "base/report.h"
#include "commands/commands.h"

status_t command_generate(const options_t *options)
{
    const char *problem = options->operand_count == 1 ? options->operands[0] : "";
    const bool turns = strcmp(problem, "turns") == 0;
    generate_settings_t settings = options->generate;

    if (!turns && strcmp(problem, "nightmare") != 0) {
        report("generate takes one problem: turns or nightmare");
        return STATUS_USAGE;
    }
    settings.recipe = generate_find_recipe(problem, options->recipe);
    if (settings.recipe == NULL) {
        report("--recipe for %s takes random, judge%s, not '%s'", problem,
               turns ? ", hard or small" : " or large", options->recipe);
        return STATUS_USAGE;
    }
    if (!turns && settings.rows == 1 && settings.cols == 1) {
        report("a nightmare maze needs two cells, for its start and its exit");
        return STATUS_USAGE;
    }
    generate_batch(stdout, settings);
    return process_interrupted() ? STATUS_INTERRUPTED : STATUS_OK;
}
