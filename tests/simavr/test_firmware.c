/* The real images in simavr, through the UART, in frames. */
#include <stdlib.h>

#include "base/process.h"
#include "support/exam.h"
#include "support/files.h"
#include "support/refusals.h"
#include "support/testing.h"

static link_t host;
static maze_t maze;
static question_t questions[120];

static chip_t *connect_to(simulated_t *simulated, uint32_t baud)
{
    assert_int_equal(link_open(&host, &simulated->transport, baud), STATUS_OK);
    assert_int_equal(host.wire.baud, baud);
    return &simulated->chip;
}

static void take_cleanly(const chip_t *chip, size_t count)
{
    assert_int_equal(exam_take(&host, questions, count), STATUS_OK);
    assert_int_equal(host.retries, 0);
    assert_int_equal(chip->uart.overruns, 0);
}

/* Random sizes, and every sixth case at the very limit. */
static void examine(const chip_t *chip, uint8_t job, limits_t limits, size_t count,
                    random_t *random)
{
    exam_set_random(questions, count, random, job, limits);
    for (size_t i = 0; i < count; i += 6) {
        if (i % 18 == 6) {
            maze_random_nightmare(&maze, random, limits.nightmare_side, limits.nightmare_side,
                                  limits.max_timer);
        } else {
            maze_random_turns(&maze, random, limits.turns_side, limits.turns_side);
            maze.limit = maze.limit < limits.max_turns ? maze.limit : limits.max_turns;
        }
        exam_set(&questions[i], &maze, job);
    }
    take_cleanly(chip, count);
}

static long budget_figure(const board_t *board, const char *label)
{
    char path[256];
    size_t size = 0;

    snprintf(path, sizeof path, BUILD "/%s/budget.txt", board->name);
    char *text = file_read(path, &size);
    assert_contains(text, label);
    const long figure = strtol(strstr(text, label) + strlen(label), NULL, 10);
    free(text);
    return figure;
}

/* The bound must hold, and be tight enough to mean something. */
static void check_stack(const board_t *board, const chip_t *chip)
{
    const long bound = budget_figure(board, "calls ") + budget_figure(board, "interrupt ");
    const long seen = chip->avr->ramend - chip->lowest_sp;
    const long room = bound + budget_figure(board, "free ");

    print_message("%s: %ld bytes of stack seen, %ld bound\n", board->name, seen, bound);
    assert_in_range(seen, bound - 16, bound);
    assert_true(handshake_recover(&host.handshake, &host.wire));
    assert_in_range(host.handshake.hello.free_stack, room - seen, room - seen + 4);
}

TEST(every_board_does_every_job_at_2_mbaud_within_its_ram_bound)
{
    random_t random = {1};

    for (const board_t *const *board = boards; *board != NULL; board++) {
        const chip_t *chip = connect_to(simulated_open(*board, 0), 2000000);
        const hello_t hello = host.handshake.hello;

        assert_string_equal(hello.board, (*board)->name);
        assert_int_equal(hello.limits.turns_side, (*board)->turns_side);
        examine(chip, JOB_SOLVE, hello.limits, 120, &random);
        examine(chip, JOB_ROUTE, hello.limits, 30, &random);
        examine(chip, JOB_DFS, hello.dfs_limits, 18, &random);
        refusals_check(&host);
        check_stack(*board, chip);
        link_close(&host);
    }
}

TEST(every_rate_works_with_and_without_a_slow_bridge)
{
    static const uint32_t bauds[] = {9600, 57600, 115200, 250000, 500000, 1000000, 2000000};
    random_t random = {2};

    for (size_t i = 0; i < 2 * COUNT_OF(bauds); i++) {
        simulated_t *uno = simulated_open(board_find("uno"), 0);
        uno->latency = i % 2 * 16 * MILLISECONDS;

        const chip_t *chip = connect_to(uno, bauds[i / 2]);
        examine(chip, JOB_SOLVE, host.handshake.hello.limits, 4, &random);
        examine(chip, JOB_ROUTE, (limits_t){9, 10, 8, 6}, 40, &random);
        link_close(&host);
    }
}

TEST(a_maze_of_nothing_but_escapes_arrives_at_2_mbaud)
{
    const chip_t *chip = connect_to(simulated_open(board_find("uno"), 0), 2000000);

    maze = (maze_t){.rows = 100, .cols = 96, .limit = 1, .start = {0, 6}, .goal = {99, 7}};
    for (int32_t cell = 0; cell < maze.rows * maze.cols; cell++) {
        maze.cells[cell] = cell % 8 < 6 ? '*' : '.';
    }
    for (size_t i = 0; i < 4; i++) {
        exam_set(&questions[i], &maze, JOB_SOLVE);
    }
    take_cleanly(chip, 4);
    link_close(&host);
}

TEST(the_assembly_pass_is_its_twin_byte_for_byte)
{
    const chip_t *chip = connect_to(file_simulate("mega", TWIN_IMAGE, LARGE_RAM_END), 2000000);
    random_t random = {3};

    for (int32_t round = 0; round < 6; round++) {
        for (size_t i = 0; i < COUNT_OF(questions); i++) {
            const int32_t rows = maze_random_side(&random, i % 20 == 0 ? 200 : 14);
            maze_random_turns(&maze, &random, rows,
                              maze_random_side(&random, i % 4 == 0 ? 200 : 26));
            maze_pack(&maze, JOB_SOLVE, &questions[i].request);
            questions[i].right = 1; /* this image answers whether the twins agree */
        }
        take_cleanly(chip, COUNT_OF(questions));
    }
    link_close(&host);
}

/* The chip's own count against simavr's, on a search that outlasts the link's patience. */
TEST(a_long_search_is_timed_right_and_trips_no_time_out)
{
    const chip_t *chip = connect_to(simulated_open(board_find("mega"), 0), 2000000);

    random_t random = {4};

    maze = (maze_t){.rows = 100, .cols = 100, .limit = 10, .start = {50, 50}, .goal = {99, 99}};
    for (int32_t cell = 0; cell < maze.rows * maze.cols; cell++) {
        maze.cells[cell] =
            random_below(&random, 10) == 0 || cell == 9899 || cell == 9998 ? '*' : '.';
    }
    maze.cells[5050] = maze.cells[9999] = '.';
    exam_set(questions, &maze, JOB_DFS);

    const uint64_t before = chip->avr->cycle;
    take_cleanly(chip, 1);
    const uint64_t on_the_wire = UINT64_C(80) * (1314 + 15);
    assert_true(questions[0].cycles > chip_cycles_in(chip, SECONDS));
    assert_in_range(chip->avr->cycle - before - questions[0].cycles, on_the_wire,
                    on_the_wire + 9000);
    link_close(&host);
}

TEST(an_idle_chip_sleeps)
{
    simulated_t *uno = simulated_open(board_find("uno"), 0);
    size_t asleep = 0;

    for (uint64_t sample = 0; sample < 1000; sample++) {
        chip_run(&uno->chip, 200000 + sample * 1009, false);
        asleep += uno->chip.avr->state == cpu_Sleeping;
    }
    assert_in_range(asleep, 990, 1000);
    uno->transport.close(&uno->transport);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_board_does_every_job_at_2_mbaud_within_its_ram_bound),
        cmocka_unit_test(every_rate_works_with_and_without_a_slow_bridge),
        cmocka_unit_test(a_maze_of_nothing_but_escapes_arrives_at_2_mbaud),
        cmocka_unit_test(the_assembly_pass_is_its_twin_byte_for_byte),
        cmocka_unit_test(a_long_search_is_timed_right_and_trips_no_time_out),
        cmocka_unit_test(an_idle_chip_sleeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
