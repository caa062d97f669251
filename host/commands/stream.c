#include "commands/stream.h"

#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/process.h"
#include "base/report.h"
#include "input/diagnose.h"
#include "output/progress.h"

/* Simulated time stands still while we wait for a pipe. Waiting a little before we run the chip
 * keeps a run's figures independent of how its writer was scheduled. */
#define SIMULATED_INPUT_WAIT_MS 20

typedef struct {
    const char *name;
    uint64_t size; /* 0 if unknown */
    uint64_t answered;
    input_t input;
    progress_t progress;
} file_t;

static uint64_t now(const stream_t *stream)
{
    return stream->answers.counts_cycles ? wire_now(&stream->link.wire) : process_now();
}

double stream_seconds(const stream_t *stream)
{
    return stream->answers.count > 0 ? (double)(stream->ended_at - stream->started_at) / SECONDS
                                     : 0;
}

static bool may_have_more(const file_t *file)
{
    return file->input == INPUT_READY || file->input == INPUT_NOT_YET;
}

static void submit_what_is_ready(stream_t *stream, file_t *file)
{
    link_t *link = &stream->link;

    while (may_have_more(file) && link_has_room(link)) {
        case_t *next = &stream->in_flight[(file->answered + link->count) % LINK_DEPTH];
        const int busy_wait_ms = stream->simulated ? SIMULATED_INPUT_WAIT_MS : 0;

        file->input = cases_next(&stream->cases, next,
                                 link->count > 0 ? busy_wait_ms : PROCESS_WAIT_SLICE_MS);
        if (file->input != INPUT_READY) {
            return;
        }
        if (!stream->started) {
            stream->started = true;
            stream->started_at = now(stream);
        }
        link_submit(link, &next->request);
    }
}

/* By bytes for a file, and by the batch's count for a pipe. */
static double share_done(const stream_t *stream, const file_t *file)
{
    const cases_t *cases = &stream->cases;

    if (file->size == 0) {
        return (double)file->answered / (double)(cases->cases_read + cases->reader.cases_left);
    }
    return (double)cases->decoder.bytes_read / (double)file->size * (double)file->answered /
           (double)cases->cases_read;
}

static status_t print_oldest(stream_t *stream, file_t *file)
{
    const case_t *oldest = &stream->in_flight[file->answered % LINK_DEPTH];
    answer_t answer;
    status_t status = link_await(&stream->link, &answer);
    const char *failure = stream->link.failure;

    if (status == STATUS_OK) {
        stream->ended_at = now(stream);
        progress_make_way(&file->progress);
        diagnosis_report(&oldest->warning, file->name);
        status = answers_print(&stream->answers, oldest, &answer);
        failure = "the board's route breaks the maze's rules";
    }
    if (status == STATUS_LINK) {
        report("%s: the link failed: %s; the first unanswered is case %" PRIu64 " of %s",
               stream->link.wire.transport->name, failure, oldest->number, file->name);
    } else if (status == STATUS_OK) {
        file->answered++;
        progress_show(&file->progress, file->answered, share_done(stream, file));
    }
    return status;
}

static case_rules_t rules_of(const stream_t *stream)
{
    const hello_t *hello = &stream->link.handshake.hello;

    return (case_rules_t){stream->job, stream->timer,
                          stream->job == JOB_DFS ? hello->dfs_limits : hello->limits, hello->limits,
                          hello->board};
}

status_t stream_file(stream_t *stream, int fd, const char *name)
{
    file_t file = {.name = name, .input = INPUT_READY};
    status_t status = STATUS_OK;
    struct stat facts;

    if (fstat(fd, &facts) == 0 && S_ISREG(facts.st_mode)) {
        file.size = (uint64_t)facts.st_size;
    }
    cases_open(&stream->cases, fd, rules_of(stream));
    progress_start(&file.progress);
    file.progress.enabled &= !isatty(fd);

    while (status == STATUS_OK && (may_have_more(&file) || stream->link.count > 0)) {
        submit_what_is_ready(stream, &file);
        if (process_interrupted()) {
            status = STATUS_INTERRUPTED;
        } else if (stream->link.count > 0) {
            status = print_oldest(stream, &file);
        } else if (file.input == INPUT_NOT_YET && !stream->simulated) {
            link_keep_alive(&stream->link);
        }
    }
    report_transient(NULL);
    if (status == STATUS_INTERRUPTED) {
        report("interrupted; the first unanswered is case %" PRIu64 " of %s", file.answered + 1,
               name);
    } else if (status == STATUS_OK) {
        diagnosis_report(&stream->cases.diagnosis, name);
        status = file.input == INPUT_FAILED ? STATUS_DATA : STATUS_OK;
    }
    return status;
}
