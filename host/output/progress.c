#include "output/progress.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/process.h"
#include "base/report.h"

#define FIRST_DRAWING (500 * MILLISECONDS)
#define BETWEEN_DRAWINGS (100 * MILLISECONDS)

static const char full_bar[] = "########################";

void progress_start(progress_t *progress)
{
    const char *terminal = getenv("TERM");

    progress->enabled =
        isatty(STDERR_FILENO) && (terminal == NULL || strcmp(terminal, "dumb") != 0);
    progress->shares_terminal = progress->enabled && isatty(STDOUT_FILENO);
    progress->started = process_now();
    progress->next_drawing = progress->started + FIRST_DRAWING;
}

void progress_make_way(progress_t *progress)
{
    if (progress->shares_terminal) {
        report_transient(NULL);
        progress->next_drawing = progress->started + FIRST_DRAWING;
    }
}

void progress_show(progress_t *progress, uint64_t done, double share)
{
    if (!progress->enabled || share <= 0 || process_now() < progress->next_drawing) {
        return;
    }
    const uint64_t now = process_now();
    const double elapsed = (double)(now - progress->started) / SECONDS;
    const double part = share < 1 ? share : 1;
    const uint64_t left = (uint64_t)(elapsed * (1 - part) / part + 0.5);
    const int width = sizeof full_bar - 1;
    char text[128];

    snprintf(text, sizeof text,
             "[%-*.*s] %3d%% %" PRIu64 " cases, %.1f/s, %" PRIu64 ":%02" PRIu64 " left", width,
             (int)(part * width), full_bar, (int)(part * 100), done, (double)done / elapsed,
             left / 60, left % 60);
    report_transient(text);
    progress->next_drawing = now + BETWEEN_DRAWINGS;
}
