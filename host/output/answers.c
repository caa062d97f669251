#include "output/answers.h"

#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>

#include "base/report.h"
#include "output/json.h"
#include "output/picture.h"

static void print_value(const request_t *request, const answer_t *answer, const char *quote)
{
    if (request_is_nightmare(request)) {
        printf("%" PRId32, answer->value);
    } else {
        printf("%s%s%s", quote, route_says_yes(request, answer) ? "yes" : "no", quote);
    }
}

static void print_json_route(const request_t *request, const answer_t *answer, const route_t *route)
{
    if (!request_is_nightmare(request)) {
        printf(answer->value < 0 ? ",\"turns\":null" : ",\"turns\":%" PRId32, answer->value);
    }
    if (route->exists) {
        printf(",\"steps\":%zu,\"moves\":\"%s\"", route->steps, route->moves);
    } else {
        printf(",\"steps\":null,\"moves\":null");
    }
    if (!route->exists && answer->value > 0) {
        printf(",\"note\":\"the chip traces routes of up to %d turns\"", ROUTE_MAX_TURNS);
    }
}

static void print_json(const answers_t *answers, const case_t *solved, const answer_t *answer,
                       const route_t *route)
{
    printf("{\"case\":%" PRIu64 ",\"problem\":\"%s\",\"answer\":", solved->number,
           request_is_nightmare(&solved->request) ? "nightmare" : "turns");
    print_value(&solved->request, answer, "\"");
    if (route != NULL) {
        print_json_route(&solved->request, answer, route);
    }
    if (answers->counts_cycles) {
        printf(",\"cycles\":%" PRIu32, answer->cycles);
    }
    if (answers->file != NULL) {
        printf(",\"file\":");
        json_print_string(answers->file);
    }
    puts("}");
}

/* Makes each folder on the way to a file. Returns false, with errno set, if one cannot be made. */
static bool make_folders(char *path)
{
    for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
        *slash = '\0';
        const bool there = mkdir(path, 0777) == 0 || errno == EEXIST;
        *slash = '/';
        if (!there) {
            return false;
        }
    }
    return true;
}

/* Numbered through the whole run, so that the cases of two files do not collide. */
static status_t write_svg(const answers_t *answers, const picture_t *picture)
{
    char path[PATH_MAX];
    FILE *file = NULL;

    snprintf(path, sizeof path, "%s/case-%" PRIu64 ".svg", answers->svg_folder, answers->count);
    if (make_folders(path) && (file = fopen(path, "w")) != NULL) {
        picture_write_svg(picture, file);
        const bool written = !ferror(file);
        if (fclose(file) == 0 && written) {
            return STATUS_OK;
        }
    }
    report("cannot write %s: %s", path, strerror(errno));
    return STATUS_DATA;
}

status_t answers_print(answers_t *answers, const case_t *solved, const answer_t *answer)
{
    static route_t route;
    static picture_t picture;
    const bool routed = (solved->request.type & JOB_MASK) == JOB_ROUTE;

    if (routed) {
        if (!route_walk(&route, &solved->request, answer)) {
            return STATUS_LINK;
        }
        picture_compose(&picture, solved->number, &solved->request, answer, &route);
    }
    answers->count++;
    answers->cycles += answer->cycles;
    if (answer->cycles > answers->most_cycles) {
        answers->most_cycles = answer->cycles;
    }
    if (answers->json) {
        print_json(answers, solved, answer, routed ? &route : NULL);
    } else if (routed) {
        picture_print(&picture);
    } else {
        print_value(&solved->request, answer, "");
        putchar('\n');
    }
    const status_t status = report_flush_output();
    return status == STATUS_OK && answers->svg_folder != NULL ? write_svg(answers, &picture)
                                                              : status;
}

void answers_print_stats(const answers_t *answers, const link_t *link, double seconds)
{
    const uint64_t mean = answers->count > 0 ? answers->cycles / answers->count : 0;
    FILE *out = answers->json ? stdout : stderr;

    fprintf(out,
            answers->json ? "{\"cases\":%" PRIu64 ",\"seconds\":%.4f,\"retries\":%" PRIu64
                          : "%" PRIu64 " cases in %.4f s, %" PRIu64 " retries",
            answers->count, seconds, link->retries);
    if (answers->counts_cycles) {
        fprintf(out,
                answers->json ? ",\"baud\":%" PRIu32 ",\"mean_cycles\":%" PRIu64
                                ",\"max_cycles\":%" PRIu32
                              : ", %" PRIu32 " baud; cycles a case: mean %" PRIu64 ", max %" PRIu32,
                link->wire.baud, mean, answers->most_cycles);
    }
    fputs(answers->json ? "}\n" : "\n", out);
}
