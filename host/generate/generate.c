#include "generate/generate.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/process.h"
#include "base/random.h"
#include "generate/far_goal.h"

enum {
    JUDGE_MAX_TURNS = 10,
    LEAST_RESETS = 3, /* per cent */
    MOST_RESETS = 25
};

typedef enum {
    QUERY_NONE, /* nightmare */
    QUERY_ANY_K,
    QUERY_LARGEST_K,
    QUERY_FAR_GOAL
} query_t;

struct recipe {
    const char *problem;
    const char *name;
    query_t query;
    uint32_t count;
    uint32_t least_side;
    uint32_t most_side;
    const char *walls; /* percentages, taken in turn */
};

static const recipe_t recipes[] = {
    {"turns", "random", QUERY_ANY_K, 10, 100, 100, "0 2 5 10 15 20 25 30 35 40"},
    {"turns", "judge", QUERY_LARGEST_K, 100, 100, 100, "0 2 5 10 15 20 25 30 35 40"},
    {"turns", "hard", QUERY_FAR_GOAL, 60, 100, 100, "5 10 15 20 25"},
    {"turns", "small", QUERY_FAR_GOAL, 100, 2, 40, "5 10 15 20 25"},
    {"nightmare", "random", QUERY_NONE, 10, 8, 8, "0 10 20 30"},
    {"nightmare", "judge", QUERY_NONE, 1000, 8, 8, "0 10 20 30"},
    {"nightmare", "large", QUERY_NONE, 40, 9, 40, "0 10 20 30"},
};

const recipe_t *generate_find_recipe(const char *problem, const char *name)
{
    for (size_t i = 0; i < sizeof recipes / sizeof recipes[0]; i++) {
        if (strcmp(recipes[i].problem, problem) == 0 && strcmp(recipes[i].name, name) == 0) {
            return &recipes[i];
        }
    }
    return NULL;
}

static void print_grid(FILE *file, const sketch_t *sketch, bool spaced)
{
    fprintf(file, "%" PRIu32 " %" PRIu32 "\n", sketch->rows, sketch->cols);
    for (uint32_t cell = 0; cell < sketch->rows * sketch->cols;) {
        putc(sketch->cells[cell++], file);
        if (cell % sketch->cols == 0 || spaced) {
            putc(cell % sketch->cols == 0 ? '\n' : ' ', file);
        }
    }
}

static void write_nightmare(FILE *file, sketch_t *sketch, uint32_t walls, random_t *random)
{
    const uint32_t area = sketch->rows * sketch->cols;
    const uint32_t resets = random_between(random, LEAST_RESETS, MOST_RESETS);
    const uint32_t start = random_below(random, area);

    for (uint32_t cell = 0; cell < area; cell++) {
        const uint32_t roll = random_below(random, 100);
        sketch->cells[cell] = "041"[(roll >= walls) + (roll >= walls + resets)];
    }
    const uint32_t exit = random_below(random, area - 1);
    sketch->cells[exit + (exit >= start)] = '3';
    sketch->cells[start] = '2';
    print_grid(file, sketch, true);
}

static void write_turns(FILE *file, sketch_t *sketch, uint32_t walls, query_t query,
                        random_t *random)
{
    const uint32_t area = sketch->rows * sketch->cols;
    const uint32_t start = random_below(random, area);
    uint32_t goal = random_below(random, area);
    uint32_t k = JUDGE_MAX_TURNS;

    for (uint32_t cell = 0; cell < area; cell++) {
        sketch->cells[cell] = random_below(random, 100) < walls ? '*' : '.';
    }
    sketch->cells[start] = sketch->cells[goal] = '.';
    if (query == QUERY_ANY_K) {
        k = random_between(random, 1, JUDGE_MAX_TURNS);
    } else if (query == QUERY_FAR_GOAL) {
        k = far_goal_find(sketch, start, JUDGE_MAX_TURNS + 1, random, &goal);
        if (k > JUDGE_MAX_TURNS || (k > 1 && random_below(random, 2) == 0)) {
            k--;
        }
        k += k == 0;
    }
    print_grid(file, sketch, false);
    fprintf(file, "%" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRIu32 " %" PRIu32 "\n", k,
            start % sketch->cols + 1, start / sketch->cols + 1, goal % sketch->cols + 1,
            goal / sketch->cols + 1);
}

static uint32_t choose_side(int32_t setting, const recipe_t *recipe, random_t *random)
{
    return setting != GENERATE_UNSET
               ? (uint32_t)setting
               : random_between(random, recipe->least_side, recipe->most_side);
}

void generate_batch(FILE *file, generate_settings_t settings)
{
    const recipe_t *recipe = settings.recipe;
    const int64_t count = settings.count != GENERATE_UNSET ? settings.count : recipe->count;
    sketch_t sketch = {.cells = process_allocate(GENERATE_MAX_SIDE, GENERATE_MAX_SIDE)};
    random_t random = {settings.seed};
    char *percentages = "";

    fprintf(file, "%" PRId64 "\n", count);
    for (int64_t i = 0; i < count && !ferror(file) && !process_interrupted(); i++) {
        uint32_t walls =
            (uint32_t)strtoul(*percentages != '\0' ? percentages : recipe->walls, &percentages, 10);

        if (settings.walls != GENERATE_UNSET) {
            walls = (uint32_t)settings.walls;
        }
        sketch.rows = choose_side(settings.rows, recipe, &random);
        sketch.cols = choose_side(settings.cols, recipe, &random);
        if (recipe->query == QUERY_NONE) {
            write_nightmare(file, &sketch, walls, &random);
        } else {
            write_turns(file, &sketch, walls, recipe->query, &random);
        }
    }
    free(sketch.cells);
}
