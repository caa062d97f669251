#include "commands/avrdude.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "base/process.h"

#define LONGEST_RUN (90 * SECONDS)

/* avrdude tries to sync ten times, 5 s each, though the bootloader leaves after the first. */
enum {
    MOST_SYNC_COMPLAINTS = 3
};

extern char **environ;

static size_t occurrences(const char *text, const char *phrase)
{
    size_t count = 0;

    for (; (text = strstr(text, phrase)) != NULL; text++) {
        count++;
    }
    return count;
}

static size_t sync_complaints(const avrdude_log_t *log)
{
    return occurrences(log->text, "not in sync") + occurrences(log->text, "not responding") +
           occurrences(log->text, "timeout");
}

static avrdude_result_t log_error(avrdude_log_t *log, const char *what, int error)
{
    log->size = (size_t)snprintf(log->text, sizeof log->text, "%s: %s", what, strerror(error));
    return AVRDUDE_FAILED;
}

/* Returns false if avrdude should be stopped. */
static bool collect_output(int fd, avrdude_log_t *log)
{
    const uint64_t deadline = process_now() + LONGEST_RUN;
    struct pollfd output = {.fd = fd, .events = POLLIN};

    while (!process_interrupted() && process_now() < deadline &&
           sync_complaints(log) < MOST_SYNC_COMPLAINTS && log->size + 1 < sizeof log->text) {
        if (poll(&output, 1, PROCESS_WAIT_SLICE_MS) > 0) {
            const ssize_t size = read(fd, log->text + log->size, sizeof log->text - 1 - log->size);
            if (size <= 0) {
                return true;
            }
            log->size += (size_t)size;
        }
    }
    return false;
}

static avrdude_result_t run(char *const *arguments, avrdude_log_t *log)
{
    posix_spawn_file_actions_t actions;
    int ends[2];
    pid_t child = 0;
    int status = 0;

    if (pipe(ends) != 0) {
        return log_error(log, "cannot make a pipe", errno);
    }
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
    const int error = posix_spawnp(&child, arguments[0], &actions, NULL, arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error == 0 && !collect_output(ends[0], log)) {
        kill(child, SIGKILL);
    }
    close(ends[0]);
    if (error != 0) {
        return error == ENOENT ? AVRDUDE_MISSING : log_error(log, "cannot start avrdude", error);
    }
    while (waitpid(child, &status, 0) < 0) {
        if (errno != EINTR) {
            return log_error(log, "cannot wait for avrdude", errno);
        }
    }
    if (WIFEXITED(status) && WEXITSTATUS(status) == 0) {
        return AVRDUDE_DONE;
    }
    if (strstr(log->text, "xpected signature") != NULL) {
        return AVRDUDE_WRONG_CHIP;
    }
    return sync_complaints(log) > 0 ? AVRDUDE_NO_SYNC : AVRDUDE_FAILED;
}

avrdude_result_t avrdude_write(const board_t *board, const char *port, uint32_t baud,
                               avrdude_log_t *log)
{
    const char *folder = getenv("TMPDIR");
    char image[PATH_MAX];
    char operation[PATH_MAX + sizeof "flash:w::r"];
    char rate[16];

    memset(log, 0, sizeof *log);
    snprintf(image, sizeof image, "%s/mazelet-XXXXXX", folder != NULL ? folder : "/tmp");
    const int fd = mkstemp(image);
    if (fd < 0) {
        return log_error(log, "cannot make a temporary file", errno);
    }
    snprintf(operation, sizeof operation, "flash:w:%s:r", image);
    snprintf(rate, sizeof rate, "%" PRIu32, baud);

    /* -D: a bootloader erases page by page. avrdude verifies unless told not to. */
    const char *const arguments[] = {"avrdude",         "-q", "-D", "-p", board->mcu, "-c",
                                     board->programmer, "-P", port, "-b", rate,       "-U",
                                     operation,         NULL};
    errno = ENOSPC; /* what a short write means */
    const bool stored =
        write(fd, board->firmware.bytes, board->firmware.size) == (ssize_t)board->firmware.size;
    const avrdude_result_t result = stored ? run((char *const *)arguments, log)
                                           : log_error(log, "cannot write a temporary file", errno);
    close(fd);
    unlink(image);
    return result;
}
