#include "commands/commands.h"
#include "commands/target.h"
#include "link/link.h"

static const char *reset_name(uint8_t flags)
{
    static const char *const names[] = {"power-on", "reset pin", "brown-out", "watchdog"};

    for (size_t bit = 0; bit < sizeof names / sizeof names[0]; bit++) {
        if (flags & (1U << bit)) {
            return names[bit];
        }
    }
    return "unknown"; /* optiboot clears the flags */
}

static void print_limits(const char *method, limits_t limits, bool json)
{
    if (json) {
        printf(
            ",\"%s\":{\"turns_side\":%u,\"max_turns\":%u,\"nightmare_side\":%u,\"max_timer\":%u}",
            method, limits.turns_side, limits.max_turns, limits.nightmare_side, limits.max_timer);
    } else {
        printf("limits, %s:  turns %ux%u, k up to %u; nightmare %ux%u, timer up to %u\n", method,
               limits.turns_side, limits.turns_side, limits.max_turns, limits.nightmare_side,
               limits.nightmare_side, limits.max_timer);
    }
}

static void print_hello(const hello_t *hello, bool json, bool on_chip)
{
    printf(
        json ? "{\"firmware\":\"%s\",\"protocol\":%u,\"board\":\"%s\",\"window\":%u"
             : "firmware:     mazelet %s, protocol %u\nboard:        %s\nwindow:       %u bytes\n",
        hello->version, hello->protocol, hello->board, hello->window);
    print_limits("bfs", hello->limits, json);
    print_limits("dfs", hello->dfs_limits, json);
    if (on_chip) {
        printf(json ? ",\"reset\":\"%s\",\"free_stack\":%u"
                    : "last reset:   %s\nfree stack:   %u bytes, the least since reset\n",
               reset_name(hello->reset_cause), hello->free_stack);
    }
    fputs(json ? "}\n" : "", stdout);
}

status_t command_info(const options_t *options)
{
    static link_t link;
    transport_t *transport = target_open(options, TARGET_PORT);

    if (transport == NULL) {
        return STATUS_NO_BOARD;
    }
    const status_t status = link_open(&link, transport, options->baud);
    if (status == STATUS_OK) {
        print_hello(&link.handshake.hello, options->json, options->target != TARGET_NATIVE);
    }
    link_close(&link);
    return status;
}
