# shellcheck shell=sh disable=SC2154 # run.sh and its helpers set the variables
# make replay shows what happens in an input.
copy_project
cases=tests/gsnake/cases

passes 'a death' 'dies at second 18, running into itself at (3, 1). Final length: 8.' \
  replay IN=$cases/head-enters-tail-cell.in
passes 'a frame' '      3 o * . >' replay IN=$cases/head-enters-tail-cell.in FROM=17
passes 'a window' 'from column 99984' replay IN=$cases/survives-to-the-time-limit.in TO=0
passes 'a later game' 'Final length: 4.' replay IN=$cases/turns-left-unread-after-death.in GAME=2
fails 'a missing game' 'no game 2' replay IN=$cases/board-not-square.in GAME=2
fails 'a bad file' 'gsnake: line 1: expected' replay IN=README.md
passes 'a query has a label' 'query 5: Q 2, after the moves Lr' \
  replay PROBLEM=engel IN=tests/engel/cases/sample.in
echo '3 CJB--KADL-E-IFMH--NGO A 0 R Q 1 Q 2' >"$outside/bad.in"
fails 'as far as a fault' 'query 1: Q 1, after the moves R' replay PROBLEM=engel IN="$outside/bad.in"
for option in GAME FROM TO; do
  fails "Engel's replay has no $option" "does not take $option" replay $option=1 PROBLEM=engel IN=tests/engel/cases/sample.in
done
passes "Engel's replay takes DELAY" 'query 5' replay DELAY=1 PROBLEM=engel IN=tests/engel/cases/sample.in
