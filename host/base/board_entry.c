/* Compiled once for each board, with its description as macros and its images as includes. */
#include "base/board.h"
#include "protocol/request.h"

_Static_assert(BOARD_TURNS_SIDE <= TURNS_SIDE && BOARD_TURNS_DFS_SIDE <= TURNS_DFS_SIDE &&
                   BOARD_NIGHTMARE_SIDE <= NIGHTMARE_SIDE,
               "raise the host's limits in protocol/request.h to those of this board");

/* Each image has a spare byte at its end, since C has no empty array. */
static const uint8_t firmware[] = {
#include "mazelet.inc"
    0};

static const uint8_t bootloader[] = {
#include "bootloader.inc"
    0};

static const uint32_t upload_bauds[] = {BOARD_UPLOAD_BAUDS 0};

const board_t BOARD_SYMBOL = {
    .name = BOARD_NAME,
    .mcu = BOARD_MCU,
    .clock_hz = BOARD_CLOCK,
    .turns_side = BOARD_TURNS_SIDE,
    .turns_dfs_side = BOARD_TURNS_DFS_SIDE,
    .nightmare_side = BOARD_NIGHTMARE_SIDE,
    .firmware = {firmware, sizeof firmware - 1},
    .bootloader = {bootloader, sizeof bootloader - 1},
    .boot_address = BOARD_BOOT_ADDRESS,
    .programmer = BOARD_PROGRAMMER,
    .upload_bauds = upload_bauds,
    .usb_ids = BOARD_USB_IDS,
};
