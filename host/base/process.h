/* Signals, the wall clock and memory. */
#ifndef BASE_PROCESS_H
#define BASE_PROCESS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define MILLISECONDS UINT64_C(1000)
#define SECONDS UINT64_C(1000000)

/* No wait may last longer than this without a look at process_interrupted(). */
#define PROCESS_WAIT_SLICE_MS 100

/* Makes `signal_number` raise the flag below, in place of ending the process. */
void process_catch(int signal_number);
bool process_interrupted(void);

/* Monotonic, in microseconds. */
uint64_t process_now(void);

/* Zeroed memory. Ends the process if there is none. */
void *process_allocate(size_t count, size_t size);

#endif
