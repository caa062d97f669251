/* What the firmware asks of the compiler. */
#ifndef PORTABLE_ATTRIBUTES_H
#define PORTABLE_ATTRIBUTES_H

/* Keeps a function's locals out of its caller's frame, where they would weigh on every other
 * call that the caller makes. */
#define OWN_FRAME __attribute__((noinline))

/* For the few helpers of an inner loop, whose call would cost more than their work. */
#define ALWAYS_INLINE inline __attribute__((always_inline))

/* Keeps a constant in program memory on AVR, where it would otherwise be copied to RAM. */
#ifdef __AVR__
#define FLASH __flash
#else
#define FLASH
#endif

#endif
