/* Hands the case in device_request to its solver. */
#ifndef DEVICE_JOB_H
#define DEVICE_JOB_H

#include <stdint.h>

/* The case must have been checked. Restarts the clock as the solver begins, and adds a route's
 * corners or moves to the open reply. Returns the answer as docs/protocol.md defines it. */
int32_t job_run(void);

#endif
