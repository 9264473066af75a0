# shellcheck shell=sh disable=SC2154 # common.sh sets helpers
# Each gSnake shape is what its name says. Engel's shapes are rows of a table, and say so themselves.

# games_are SHAPE GAMES CONDITION, on the facts that gsnake_describe.c prints
games_are() {
  for seed in 1 2; do
    build/tools/generate gsnake "$1" $seed "$2" | build/tools/gsnake_describe |
      facts_hold all "$3" || return
  done
}
check 'gsnake sparse' games_are sparse 30 'turns <= 4'
check 'gsnake odd' games_are odd 30 'rows % 2 == 1 && columns % 2 == 1'
check 'gsnake thin' games_are thin 30 '(rows <= 3 || columns <= 3) && rows + columns >= 100000'
check 'gsnake tail-entry' games_are tail-entry 100 'all_tail_entries > 0'
check 'gsnake tail-crash' games_are tail-crash 100 'all_tail_entries > 0 && death > 0'
check 'gsnake near-miss' games_are near-miss 100 'death > 0 && ends_on_tail'
check 'gsnake late-death' games_are late-death 100 'alive && death > seconds + 1'
check 'gsnake limits' games_are limits 2 \
  'alive && rows == 100000 && columns == 100000 && turns == 100000 && seconds == 1000000'
check 'gsnake longest' games_are longest 2 'seconds == 1000000 && revisits == 0 && death == 1100000'

# large_games_are SHAPE CONDITION
large_games_are() {
  check "gsnake $1" games_are "$1" 10 "alive && (turns == 100000 || seconds > 990000) && $2"
}
vast='rows > 99000 && columns > 99000'
drifting="$vast && west == 0 && revisits == 0"
looping='east && south && west && north && revisits > seconds * 0.9'
large_games_are stairs "$drifting && shortest == 1 && east == 25 && north == 13 && south == 13"
large_games_are long "$drifting && east > 3500 && east <= 4000 && north > 3000 && south <= 4000"
large_games_are jitter "$drifting && shortest == 1 && east == 2 && north == 2 && south == 2"
large_games_are helix 'rows >= 490 && columns <= 510 && east == columns - 1 && south == 1 &&
  revisits > 2 * rows * columns'
large_games_are laps "$vast && $looping && shortest >= 5 && east <= 15 && south <= 15"
large_games_are chase "$vast && $looping && shortest >= 290 && size == 2 * (west + north) &&
  tail_entries > seconds * 0.99"
large_games_are ring 'rows <= 10 && columns <= 10 && turns == 1'
large_games_are weave 'east > 9 && south > 9 && revisits > seconds * 0.9'
large_games_are band 'rows == 2 && columns == 10 && east == 8 && north == 1 && south == 1 && west == 0'
large_games_are stride 'rows == 65536 && 65536 % east == 0 && 65536 % south == 0'
large_games_are spin "$looping && rows <= 10 && east == 1 && south == 1"
large_games_are wobble "$looping && rows <= 60 && shortest == 10 && east == 11 && south == 11"
