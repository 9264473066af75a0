# shellcheck shell=sh disable=SC2154 # run.sh sets work
# What judges ask of a submitted file.

is_plain_ascii() { [ "$(tr -d '\n -~' <"$1" | wc -c)" -eq 0 ]; }
lacks_word() { ! grep "$1" "$2"; }
for file in gsnake.c engel.c; do
  check "$file is ASCII" is_plain_ascii $file
  check "$file is under 32 KB" test "$(wc -c <$file)" -lt 32000
  check "$file passes a word filter" lacks_word system $file
done

check 'engel.c includes engel.h first' \
  test "$(grep '^#' engel.c | head -n 1)" = '#include "engel.h"'

exports_four_functions() {
  $CC -O2 -c -o "$work/engel.o" engel.c || return
  nm -gP "$work/engel.o" | awk '$2 != "U" { sub(/^_/, "", $1); print $1 }' | sort >"$work/actual"
  printf '%s\n' add_move cancel_move init query_state | diff - "$work/actual"
}
check 'engel.o exports four functions' exports_four_functions
