# mazelet flash, through real avrdude and real bootloaders, onto blank virtual boards.
. tests/cli/lib.sh

flash_and_solve() {
    plug_in port --blank --board "$1"
    exits 0 mazelet flash --port port --board "$1"
    has out "for $1"
    lacks err 'no sync'
    solves nightmare-sample --port port
}

for description in board/*.mk; do
    name=$(basename "$description" .mk)
    eval "test_a_blank_${name//-/_}_is_flashed_and_solves() { flash_and_solve $name; }"
done

test_an_old_nano_is_found_without_being_named() {
    plug_in port --blank --board nano-old
    exits 0 make -C "$ROOT" flash BUILD="$MAKE_BUILD" PORT="$PWD/port"
    has err 'trying the other bootloader'
    solves turns-sample --port port
}

test_the_wrong_board_fails_with_a_hint() {
    plug_in port --blank --board uno
    exits 3 mazelet flash --port port --board mega
    has err 'no mega bootloader answers on port; check --board'
}

test_another_chips_signature_is_explained() {
    plug_in port --blank
    printf '#!/bin/sh\nexec %s "$@" -p atmega168\n' "$(command -v avrdude)" > avrdude
    chmod +x avrdude
    PATH=$PWD:$PATH exits 3 mazelet flash --port port
    has err "another chip's signature"
}

test_a_missing_avrdude_is_named() {
    plug_in port --blank
    exits 3 env PATH="$PWD" "$BUILD/mazelet" flash --port port
    has err 'avrdude is not installed'
}

test_another_sketch_is_no_board_until_it_is_flashed_over() {
    plug_in port
    exits 0 avrdude -p atmega328p -c arduino -b 115200 -D -P port -U "flash:w:$BUILD/sketches/Chargers.bin:r"
    exits 3 mazelet solve --port port "$CASES/turns-sample.in"
    has err 'no mazelet firmware answers; run `mazelet flash`'
    is out ''
    exits 0 mazelet flash --port port
}

run_tests 3
