# gnuplot -c density.gnuplot DATA SVG
set terminal svg size 720,420 font "sans-serif,13" background "white"
set output ARG2
set title "100x100, k = 10, random ends: mean cycles a solve, in simavr"
set xlabel "walls (%)"
set logscale y
set format y "%.0s%c"
set yrange [1000:1000000]
set grid
set key bottom center
plot ARG1 using 1:2 with linespoints lw 2 pt 7 lc "#1c7ed6" title "mazelet (2 KB of RAM)", \
     ARG1 using 1:3 with linespoints lw 2 pt 5 lc "#e8590c" title "queue BFS (30 KB of RAM)", \
     200000 with lines dt 2 lc "#495057" title "receiving the maze at 1 Mbaud"
