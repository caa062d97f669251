/* SplitMix64: a seed gives the same numbers on every machine and in every release. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdint.h>

typedef struct {
    uint64_t state;
} random_t;

/* A number from 0 to bound - 1. */
static inline uint32_t random_below(random_t *random, uint32_t bound)
{
    uint64_t mixed = random->state += UINT64_C(0x9E3779B97F4A7C15);

    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94D049BB133111EB);
    mixed ^= mixed >> 31;
    return (uint32_t)(((mixed >> 32) * bound) >> 32);
}

static inline uint32_t random_between(random_t *random, uint32_t least, uint32_t most)
{
    return least + random_below(random, most - least + 1U);
}

#endif
