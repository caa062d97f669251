# Sums the branches in gcov's output, shows each line with one never taken, and fails below `least` %.
/^ *-: *0:Source:/ { file = $0; sub(/.*Source:/, "", file) }
/^ *[-#0-9*]+: *[0-9]+:/ { split($0, field, ":"); line = field[2] + 0; text = $0 }
/^branch/ {
    branches++
    if ($3 == "taken" && $4 > 0) {
        taken++
    } else if (!shown[file, line]++) {
        sub(/^[^:]*:[^:]*: */, "", text)
        print file ":" line ": " text
    }
}
END {
    share = branches ? 100 * taken / branches : 0
    printf "firmware/: %d of %d branches taken, %.1f %%\n", taken, branches, share
    exit share < least
}
