/* The mazelet command: picks the subcommand. */
#include <fcntl.h>
#include <locale.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "base/process.h"
#include "base/report.h"
#include "commands/commands.h"
#include "version.h"

#define DEVICE_OPTIONS "sim port native board baud json "

typedef struct {
    const char *name;
    status_t (*run)(const options_t *options);
    bool takes_operands;
    const char *options;
} command_t;

static const command_t commands[] = {
    {"solve", command_solve, true, DEVICE_OPTIONS "timer stats method "},
    {"route", command_route, true, DEVICE_OPTIONS "timer stats svg "},
    {"generate", command_generate, true, "count size walls seed recipe "},
    {"flash", command_flash, false, "port board baud "},
    {"info", command_info, false, DEVICE_OPTIONS},
    {"ports", command_ports, false, "json "},
    {"sim", command_sim, false, "board link blank no-reset "},
};

static const char usage[] =
    "Usage: mazelet COMMAND [OPTION...]\n"
    "Solves the judge mazes HDU 1072 (nightmare) and HDU 1728 (turns) on an Arduino.\n"
    "\n"
    "  solve [FILE...]           judge input to judge output; no FILE or - is standard input\n"
    "  route [FILE...]           draw the best route of each case\n"
    "  generate turns|nightmare  write random judge input\n"
    "  flash                     write the firmware to a board\n"
    "  info                      show a board's firmware, limits and free stack\n"
    "  ports                     list USB serial ports\n"
    "  sim                       run a virtual board on a pseudo-terminal\n"
    "\n"
    "Where to solve:\n"
    "      --sim                 the firmware in simavr (the default of solve and route)\n"
    "  -p, --port DEV|auto       a board; also MAZELET_PORT (flash and info default to auto)\n"
    "      --native              the same solvers, compiled for this machine\n"
    "      --board NAME          %s; also MAZELET_BOARD (default uno)\n"
    "  -b, --baud N              the rate after the handshake (default 500000)\n"
    "solve and route:\n"
    "      --method bfs|dfs      solve only (default bfs)\n"
    "      --timer N             nightmare's timer, 2 to 15 (default 6)\n"
    "      --svg DIR             route only: also write DIR/case-N.svg\n"
    "      --json                JSON Lines; also for info and ports\n"
    "      --stats               a summary of time, retries and cycles\n"
    "generate:\n"
    "      --count N  --size ROWSxCOLS  --walls PERCENT  --seed N\n"
    "      --recipe NAME         random (default), judge; turns: hard, small; nightmare: large\n"
    "sim:\n"
    "      --link PATH           make PATH a symlink to the pseudo-terminal\n"
    "      --blank               start with only the bootloader in flash\n"
    "      --no-reset            do not reset when the port is opened\n"
    "\n"
    "  -h, --help    --version\n"
    "\n"
    "Exit status: 0 done, 1 bad input or failed output, 2 wrong usage, 3 no board,\n"
    "4 the link failed, 130 interrupted.\n";

static void print_usage(FILE *file)
{
    char names[256];

    board_names(NULL, names, sizeof names);
    fprintf(file, usage, names);
}

static const command_t *find_command(const char *name)
{
    for (size_t i = 0; i < sizeof commands / sizeof commands[0]; i++) {
        if (strcmp(commands[i].name, name) == 0) {
            return &commands[i];
        }
    }
    return NULL;
}

static status_t dispatch(int argc, char **argv)
{
    const char *name = argc > 1 ? argv[1] : "";
    const command_t *command = find_command(name);
    options_t options = {
        .help = strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0,
        .version = strcmp(name, "--version") == 0,
    };

    if (command != NULL &&
        options_parse(&options, command->options, argc - 1, argv + 1) != STATUS_OK) {
        return STATUS_USAGE;
    }
    if (options.help) {
        print_usage(stdout);
        return STATUS_OK;
    }
    if (options.version) {
        puts("mazelet " MAZELET_VERSION);
        return STATUS_OK;
    }
    if (argc < 2) {
        print_usage(stderr);
    } else if (command == NULL) {
        report("'%s' is not a command; see `mazelet --help`", name);
    } else if (options.operand_count > 0 && !command->takes_operands) {
        report("%s takes no argument such as '%s'", name, options.operands[0]);
    } else {
        return command->run(&options);
    }
    return STATUS_USAGE;
}

/* A closed standard stream must stay unusable, or the serial port would get its number. */
static void reserve_standard_streams(void)
{
    for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
        if (fcntl(fd, F_GETFD) < 0) {
            open("/dev/null", fd == STDIN_FILENO ? O_WRONLY : O_RDONLY);
        }
    }
}

int main(int argc, char **argv)
{
    reserve_standard_streams();
    setlocale(LC_CTYPE, "");
    signal(SIGPIPE, SIG_IGN); /* a closed pipe is a failed write like any other */
    process_catch(SIGINT);

    const status_t status = dispatch(argc, argv);
    return (int)(status == STATUS_OK ? report_flush_output() : status);
}
