/* A fault at every point of a conversation in turn, from the banner to the last answer. Each
 * function fails the running test unless every run ends as it should, and prints its count. */
#ifndef SUPPORT_SWEEPS_H
#define SUPPORT_SWEEPS_H

#include <stdbool.h>
#include <stddef.h>

/* Where the sweeps below run. They take a seeded sample of `one_in` points; 1 takes all. */
void sweeps_configure(bool in_simavr, size_t one_in);

/* cmocka tests. */
void sweep_bit_flips(void **state);
void sweep_flips_in_a_damage_notice(void **state);
void sweep_dropped_repeated_and_inserted_bytes(void **state);
void sweep_dropped_runs(void **state);
void sweep_resets(void **state);
void sweep_held_replies(void **state);
void sweep_unplugging(void **state);

#define SWEEP_TESTS                                                                                \
    cmocka_unit_test(sweep_bit_flips), cmocka_unit_test(sweep_flips_in_a_damage_notice),           \
        cmocka_unit_test(sweep_dropped_repeated_and_inserted_bytes),                               \
        cmocka_unit_test(sweep_dropped_runs), cmocka_unit_test(sweep_resets),                      \
        cmocka_unit_test(sweep_held_replies), cmocka_unit_test(sweep_unplugging)

/* Mixed cases at one fault in 2,000 bytes. */
void sweep_soak(size_t cases);

#endif
