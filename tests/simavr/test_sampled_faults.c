/* A seeded sample of the fault sweeps, on the Uno's real image. */
#include "support/sweeps.h"
#include "support/testing.h"

TEST(soak_of_3000_cases)
{
    sweep_soak(3000);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sweep_bit_flips),
        cmocka_unit_test(sweep_flips_in_a_damage_notice),
        cmocka_unit_test(sweep_dropped_repeated_and_inserted_bytes),
        cmocka_unit_test(sweep_dropped_runs),
        cmocka_unit_test(sweep_resets),
        cmocka_unit_test(sweep_held_replies),
        cmocka_unit_test(sweep_unplugging),
        cmocka_unit_test(soak_of_3000_cases),
    };
    sweeps_configure(true, 60);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
