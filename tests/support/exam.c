#include "support/exam.h"

#include <inttypes.h>
#include <stdlib.h>

#include "output/route.h"

void exam_set(question_t *question, const maze_t *maze, uint8_t job)
{
    maze_pack(maze, job, &question->request);
    question->right = job == JOB_ROUTE ? reference_fewest(maze) : reference_answer(maze);
}

void exam_set_random(question_t *questions, size_t count, random_t *random, uint8_t job,
                     limits_t limits)
{
    static maze_t maze;

    for (size_t i = 0; i < count; i++) {
        maze_random(&maze, random, limits);
        exam_set(&questions[i], &maze, job);
    }
}

static bool is_right(const question_t *question, const answer_t *answer)
{
    static route_t route;

    return answer->value == question->right && ((question->request.type & JOB_MASK) != JOB_ROUTE ||
                                                route_walk(&route, &question->request, answer));
}

status_t exam_take(link_t *link, question_t *questions, size_t count)
{
    size_t asked = 0;

    for (size_t i = 0; i < count; i++) {
        answer_t answer;

        while (asked < count && link_has_room(link)) {
            link_submit(link, &questions[asked++].request);
        }
        const status_t status = link_await(link, &answer);
        if (status != STATUS_OK) {
            return status;
        }
        if (!is_right(&questions[i], &answer)) {
            fprintf(stderr,
                    "case %zu, type %#x: %" PRId32 " (or its route) for a right %" PRId32 "\n",
                    i + 1, questions[i].request.type, answer.value, questions[i].right);
            abort();
        }
        questions[i].cycles = answer.cycles;
    }
    return STATUS_OK;
}
