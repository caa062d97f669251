/* The host's frame decoder, and all that reads a reply, on any bytes from a board. */
#include <string.h>

#include "fuzz/fuzz.h"
#include "link/wire.h"
#include "output/picture.h"
#include "support/reference.h"

static bytes_t unread;

static io_t read_byte(transport_t *transport, uint8_t *byte, uint64_t deadline)
{
    (void)transport, (void)deadline;
    if (unread.size == 0) {
        return IO_TIMEOUT;
    }
    *byte = *unread.bytes++;
    unread.size--;
    return IO_OK;
}

static uint64_t now(transport_t *transport)
{
    (void)transport;
    return 0;
}

/* A route that the host accepts must satisfy the reference too. */
static void walk(const answer_t *answer, bool nightmare)
{
    static const uint8_t requests[2][12] = {{0x14, 0, 3, 3, 9, 0, 0, 2, 0, 7, 6, 7},
                                            {0x15, 0, 2, 3, 3, 0, 0, 0x39, 0x05}};
    static const maze_t mazes[2] = {{false, 3, 3, 9, {0, 0}, {2, 0}, "...*....."},
                                    {true, 2, 3, 3, {0, 0}, {0, 0}, "243011"}};
    static request_t request;
    static route_t route;
    static picture_t picture;

    memcpy(&request, requests[nightmare], sizeof requests[0]);
    if (route_walk(&route, &request, answer)) {
        REQUIRE(!route.exists || reference_walk(&mazes[nightmare], route.moves) == answer->value);
        picture_compose(&picture, 1, &request, answer, &route);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static wire_t wire;
    static message_t message;
    transport_t board = {.read = read_byte, .now = now};
    uint64_t deadline = 0;
    bytes_t frame;

    unread = (bytes_t){data, size};
    wire_open(&wire, &board);
    message_encode_hello(&message, 1);
    while (wire_receive(&wire, &deadline, 1, 64, &frame)) {
        answer_t answer;
        hello_t hello;
        bytes_t body;

        REQUIRE(frame.size > 0 && frame.size <= 65);
        message_match(&message, frame, &body);

        /* No CRC holds by chance, so the frame also stands in for a body that has passed one. */
        if (message_parse_hello(frame, &hello)) {
            REQUIRE(strlen(hello.board) < sizeof hello.board &&
                    hello.limits.turns_side <= TURNS_SIDE);
        }
        if (message_parse_answer(frame, &answer)) {
            walk(&answer, false);
            walk(&answer, true);
        }
    }
    return 0;
}
