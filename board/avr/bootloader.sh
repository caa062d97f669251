#!/bin/sh
# bootloader.sh FILE ADDRESS OUTPUT COMPILER...: the virtual board's bootloader, as a raw binary.
#
# It comes from arduino-core-avr. The output is empty where there is none to be had, since only
# `mazelet sim --blank` cannot do without.
set -eu
file=$1 address=$2 output=$3
shift 3

flash_size=1
while [ $flash_size -le $((address)) ]; do flash_size=$((2 * flash_size)); done
fits() { [ $((address + $(wc -c < "$output"))) -le $flash_size ]; }

: > "$output"
[ -f "$file" ] || exit 0

case $file in
*.hex)
    # The host's objcopy: Debian 13's avr-objcopy cannot read a .hex file.
    objcopy -I ihex -O binary "$file" "$output"
    fits && exit 0
    ;;
*)
    # Debian's optiboot .hex files do not work, so this builds its source. Newer compilers fit
    # that into 512 bytes only without the start-up blinks.
    for blinks in 3 0; do
        "$@" -w -std=gnu89 -Os -fno-inline-small-functions -fno-split-wide-types \
            -fno-move-loop-invariants -fno-tree-scev-cprop -fno-caller-saves -mrelax -nostartfiles \
            -nostdlib -DLED_START_FLASHES=$blinks -DBAUD_RATE=115200 "$file" -o "$output.elf" \
            -Wl,--section-start=.text="$address" \
            -Wl,--section-start=.version="$(printf %x $((flash_size - 2)))" 2> "$output.log" &&
            avr-objcopy -j .text -O binary "$output.elf" "$output" && fits && exit 0
    done
    ;;
esac
echo "warning: $file gives no bootloader that fits; the virtual board will have none" >&2
: > "$output"
