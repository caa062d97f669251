#!/bin/sh
# profile.sh BUILD BAUD < CASES: the simulated Uno's cycles a case, by function.
set -eu
"$1/bench/profile" "$2" 2> "$1/bench/profile.txt" > /dev/null || { cat "$1/bench/profile.txt"; exit 1; }
avr-nm -n "$1/uno/mazelet.elf" | awk '
    function padded(hex) { return "x" substr("00000000" hex, length(hex) + 1) }
    FILENAME == "-" { if ($2 ~ /[tT]/) { start[++count] = padded($1); name[count] = $3 }; next }
    { while (at < count && start[at + 1] <= padded($1)) at++; cycles[name[at]] += $2 }
    END { for (f in cycles) printf "%10.0f  %s\n", cycles[f], f }
' - "$1/bench/profile.txt" | sort -rn | head -n 20
