#!/bin/sh
# make replay: draws a gSnake game, or each state that an Engel input asks for.
. tests/tools/common.sh
: "${PROBLEM:=gsnake}"
need_problem
[ -n "${IN:=}" ] || die "name an input: make replay IN=file"
input=$(plain_path "$IN")
{ [ -r "$input" ] && [ ! -d "$input" ]; } || die "IN: no such file: $IN"

if [ "$PROBLEM" = engel ]; then
  ./engel --draw <"$input"
  exit
fi
# ./gsnake names any fault in the file. The reference then needs only its numbers and letters.
cat <"$input" >"$work/input"
./gsnake <"$work/input" >/dev/null || exit
tr -cs '0-9LRlr' '[ *]' <"$work/input" |
  build/gsnake/replay "${GAME:-1}" "${FROM:-}" "${TO:-}" "${DELAY:-300}"
