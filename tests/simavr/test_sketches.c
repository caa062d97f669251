/* Sketches built by arduino-builder from the library's zip, on the simulated Uno. */
#include <stdlib.h>

#include "support/files.h"
#include "support/terminal.h"
#include "support/testing.h"

static uint16_t lowest_sp;

static const char *run_sketch(const char *image)
{
    simulated_t *uno = file_simulate("uno", image, 0);
    const char *printed = terminal_type(&uno->transport, "");

    lowest_sp = uno->chip.lowest_sp;
    uno->transport.close(&uno->transport);
    return printed;
}

TEST(the_floor_plan_is_crossed_in_the_fewest_turns)
{
    assert_string_equal(run_sketch(BUILD "/sketches/FloorPlan.bin"),
                        "6 turns\r\nstart at 0,0\r\nturn at 0,4\r\nturn at 2,4\r\nturn at 2,7\r\n"
                        "turn at 3,7\r\nturn at 3,11\r\nturn at 8,11\r\nstop at 8,19\r\n");
}

TEST(a_weaker_battery_takes_the_way_past_the_chargers)
{
    assert_string_equal(run_sketch(BUILD "/sketches/Chargers.bin"),
                        "battery 10: 9 steps, RRRRRRRRR\r\n"
                        "battery 5: 17 steps, DDDDRRRRRRRRRUUUU\r\n"
                        "battery 4: stranded\r\n");
}

TEST(the_largest_mazes_fit_beside_serial)
{
    static const char answers[] = "1 2 76 ";
    const char *printed = run_sketch(BUILD "/sketches/Largest.bin");

    assert_memory_equal(printed, answers, sizeof answers - 1);

    const long spare = lowest_sp + 1 - strtol(printed + sizeof answers - 1, NULL, 10);
    print_message("%ld bytes of RAM were never used\n", spare);
    assert_in_range(spare, 32, 2048); /* room for an interrupt at the deepest moment */
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_floor_plan_is_crossed_in_the_fewest_turns),
        cmocka_unit_test(a_weaker_battery_takes_the_way_past_the_chargers),
        cmocka_unit_test(the_largest_mazes_fit_beside_serial),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
