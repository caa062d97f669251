/* Cases with their right answers, put to a device over a link. */
#ifndef SUPPORT_EXAM_H
#define SUPPORT_EXAM_H

#include "link/link.h"
#include "support/mazes.h"

typedef struct {
    request_t request;
    int32_t right;   /* by the reference solver */
    uint32_t cycles; /* after exam_take() */
} question_t;

void exam_set(question_t *question, const maze_t *maze, uint8_t job);

/* Questions of random problems and sizes for `job`, within `limits`. */
void exam_set_random(question_t *questions, size_t count, random_t *random, uint8_t job,
                     limits_t limits);

/* Asks them in order, pipelined. Aborts the program on a wrong answer or route, so STATUS_OK means
 * that all were right. */
status_t exam_take(link_t *link, question_t *questions, size_t count);

#endif
