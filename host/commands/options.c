#include "commands/options.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/report.h"
#include "protocol/request.h"

#define DEFAULT_BOARD "uno"
#define DEFAULT_BAUD 500000

enum {
    OPTION_BAUD = 'b',
    OPTION_HELP = 'h',
    OPTION_PORT = 'p',
    OPTION_BLANK = 256,
    OPTION_BOARD,
    OPTION_COUNT,
    OPTION_JSON,
    OPTION_LINK,
    OPTION_METHOD,
    OPTION_NATIVE,
    OPTION_NO_RESET,
    OPTION_RECIPE,
    OPTION_SEED,
    OPTION_SIM,
    OPTION_SIZE,
    OPTION_STATS,
    OPTION_SVG,
    OPTION_TIMER,
    OPTION_VERSION,
    OPTION_WALLS
};

static const struct option known[] = {
    {"baud", required_argument, NULL, OPTION_BAUD},
    {"blank", no_argument, NULL, OPTION_BLANK},
    {"board", required_argument, NULL, OPTION_BOARD},
    {"count", required_argument, NULL, OPTION_COUNT},
    {"help", no_argument, NULL, OPTION_HELP},
    {"json", no_argument, NULL, OPTION_JSON},
    {"link", required_argument, NULL, OPTION_LINK},
    {"method", required_argument, NULL, OPTION_METHOD},
    {"native", no_argument, NULL, OPTION_NATIVE},
    {"no-reset", no_argument, NULL, OPTION_NO_RESET},
    {"port", required_argument, NULL, OPTION_PORT},
    {"recipe", required_argument, NULL, OPTION_RECIPE},
    {"seed", required_argument, NULL, OPTION_SEED},
    {"sim", no_argument, NULL, OPTION_SIM},
    {"size", required_argument, NULL, OPTION_SIZE},
    {"stats", no_argument, NULL, OPTION_STATS},
    {"svg", required_argument, NULL, OPTION_SVG},
    {"timer", required_argument, NULL, OPTION_TIMER},
    {"version", no_argument, NULL, OPTION_VERSION},
    {"walls", required_argument, NULL, OPTION_WALLS},
    {0},
};

static const struct option *option_of(int code)
{
    const struct option *option = known;

    while (option->val != code) {
        option++;
    }
    return option;
}

static const char *name_of(int code)
{
    return option_of(code)->name;
}

/* Reads digits and nothing else: strtoull() alone takes signs and spaces too. */
static bool read_number(const char **text, uint64_t least, uint64_t most, uint64_t *number)
{
    char *end = NULL;

    if (!isdigit((uint8_t)(*text)[0])) {
        return false;
    }
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0 && *number >= least && *number <= most;
}

static uint64_t number_option(int code, uint64_t least, uint64_t most, bool *ok)
{
    const char *text = optarg;
    uint64_t number = 0;

    if (!read_number(&text, least, most, &number) || *text != '\0') {
        report("--%s takes a number from %" PRIu64 " to %" PRIu64 ", not '%s'", name_of(code),
               least, most, optarg);
        *ok = false;
    }
    return number;
}

static bool take_size(generate_settings_t *settings)
{
    const char *text = optarg;
    uint64_t rows = 0;
    uint64_t cols = 0;

    if (!read_number(&text, 1, GENERATE_MAX_SIDE, &rows) || tolower((uint8_t)*text++) != 'x' ||
        !read_number(&text, 1, GENERATE_MAX_SIDE, &cols) || *text != '\0') {
        report("--size takes ROWSxCOLS, each from 1 to %d, not '%s'", GENERATE_MAX_SIDE, optarg);
        return false;
    }
    settings->rows = (int32_t)rows;
    settings->cols = (int32_t)cols;
    return true;
}

static bool take_target(options_t *options, target_t target)
{
    if (options->target != TARGET_DEFAULT && options->target != target) {
        report("choose one of --sim, --port and --native");
        return false;
    }
    options->target = target;
    return true;
}

static bool take_method(options_t *options)
{
    options->job = strcmp(optarg, "dfs") == 0 ? JOB_DFS : JOB_SOLVE;
    if (options->job != JOB_DFS && strcmp(optarg, "bfs") != 0) {
        report("--method takes bfs or dfs, not '%s'", optarg);
        return false;
    }
    return true;
}

static bool take_board(options_t *options, const char *name, const char *origin)
{
    char names[256];

    options->board = board_find(name);
    if (options->board == NULL) {
        board_names(NULL, names, sizeof names);
        report("%s takes one of %s, not '%s'", origin, names, name);
    }
    return options->board != NULL;
}

static bool take(options_t *options, int code)
{
    bool ok = true;

    switch (code) {
    case OPTION_SIM:
        return take_target(options, TARGET_SIM);
    case OPTION_NATIVE:
        return take_target(options, TARGET_NATIVE);
    case OPTION_PORT:
        options->port = optarg;
        return take_target(options, TARGET_PORT);
    case OPTION_BOARD:
        return take_board(options, optarg, "--board");
    case OPTION_METHOD:
        return take_method(options);
    case OPTION_SIZE:
        return take_size(&options->generate);
    case OPTION_BAUD:
        options->baud = (uint32_t)number_option(code, 9600, 2000000, &ok);
        break;
    case OPTION_TIMER:
        options->timer =
            (uint8_t)number_option(code, NIGHTMARE_MIN_TIMER, NIGHTMARE_MAX_TIMER, &ok);
        break;
    case OPTION_COUNT:
        options->generate.count = (int64_t)number_option(code, 0, UINT32_MAX, &ok);
        break;
    case OPTION_WALLS:
        options->generate.walls = (int32_t)number_option(code, 0, 100, &ok);
        break;
    case OPTION_SEED:
        options->generate.seed = number_option(code, 0, UINT64_MAX, &ok);
        break;
    case OPTION_RECIPE:
        options->recipe = optarg;
        break;
    case OPTION_SVG:
        options->svg_folder = optarg;
        break;
    case OPTION_LINK:
        options->link = optarg;
        break;
    default:
        options->help |= code == OPTION_HELP;
        options->version |= code == OPTION_VERSION;
        options->json |= code == OPTION_JSON;
        options->stats |= code == OPTION_STATS;
        options->blank |= code == OPTION_BLANK;
        options->no_reset |= code == OPTION_NO_RESET;
    }
    return ok;
}

static bool is_among(const char *accepted, int code)
{
    char word[16];

    snprintf(word, sizeof word, "%s ", name_of(code));
    return code == OPTION_HELP || code == OPTION_VERSION || strstr(accepted, word) != NULL;
}

static const char *environment(const char *name, const char *otherwise)
{
    const char *value = getenv(name);
    return value != NULL && value[0] != '\0' ? value : otherwise;
}

static bool finish(options_t *options, const char *accepted)
{
    if (options->target == TARGET_DEFAULT) {
        options->port = environment("MAZELET_PORT", NULL);
        options->target = options->port != NULL ? TARGET_PORT : TARGET_DEFAULT;
    }
    if (!is_among(accepted, OPTION_BOARD) || options->help || options->version) {
        return true;
    }
    if (options->board == NULL &&
        !take_board(options, environment("MAZELET_BOARD", DEFAULT_BOARD), "MAZELET_BOARD")) {
        return false;
    }
    if (protocol_rate_divisor(options->board->clock_hz, options->baud) == 0) {
        report("the chip cannot make %" PRIu32 " baud; try 115200, 250000, 500000, 1000000 or "
               "2000000",
               options->baud);
        return false;
    }
    return true;
}

status_t options_parse(options_t *options, const char *accepted, int argc, char **argv)
{
    *options = (options_t){
        .baud = DEFAULT_BAUD,
        .timer = NIGHTMARE_JUDGE_TIMER,
        .recipe = "random",
        .generate = {NULL, GENERATE_UNSET, GENERATE_UNSET, GENERATE_UNSET, GENERATE_UNSET, 1},
    };
    opterr = 0;
    for (int code = 0; (code = getopt_long(argc, argv, ":b:hp:", known, NULL)) != -1;) {
        if (code == ':' || (code != '?' && option_of(code)->has_arg && optarg[0] == '\0')) {
            report("--%s needs a value", name_of(code == ':' ? optopt : code));
        } else if (code == '?' && (optopt == OPTION_HELP || optopt >= OPTION_BLANK)) {
            report("--%s takes no value", name_of(optopt));
        } else if (code == '?' && optopt != 0) {
            report("unknown option '-%c'; see `mazelet --help`", optopt);
        } else if (code == '?') {
            report("unknown option '%s'; see `mazelet --help`", argv[optind - 1]);
        } else if (!is_among(accepted, code)) {
            report("%s takes no --%s", argv[0], name_of(code));
        } else if (take(options, code)) {
            continue;
        }
        return STATUS_USAGE;
    }
    options->operands = argv + optind;
    options->operand_count = (size_t)(argc - optind);
    return finish(options, accepted) ? STATUS_OK : STATUS_USAGE;
}
