/* The host's filter and the shared reader: any file ends in cases that a chip would accept, or in
 * an error with a place and a cause. */
#include <unistd.h>

#include "fuzz/fuzz.h"
#include "input/cases.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static cases_t cases;
    static case_t next;
    const uint8_t job = size % 2 == 0 ? JOB_SOLVE : JOB_DFS;
    input_t input = INPUT_READY;
    int ends[2];

    REQUIRE(pipe(ends) == 0 && write(ends[1], data, size) == (ssize_t)size);
    close(ends[1]);
    cases_open(&cases, ends[0],
               (case_rules_t){job, 6, request_limits(job), request_limits(JOB_SOLVE), "x"});
    while ((input = cases_next(&cases, &next, 0)) == INPUT_READY) {
        REQUIRE(request_check_case(&next.request, request_case_size(&next.request)) ==
                REFUSAL_NONE);
    }
    close(ends[0]);
    REQUIRE(input == INPUT_END || (input == INPUT_FAILED && cases.diagnosis.cause[0] != '\0' &&
                                   cases.diagnosis.place.line > 0));
    return 0;
}
