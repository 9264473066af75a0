# shellcheck shell=sh disable=SC2154 # run.sh sets work
# Files as people save, type and pipe them give the clean file's answers.
build_both
board='CJB--KADL-E-IFMH--NGO' turned='CDB-E-AFJ--KIOLH-N-GM'

# same_after PROBLEM FILTER...: the filter rewrites a clean input, and the answers stay.
same_after() {
  problem=$1
  shift
  "$@" <"$work/$problem.in" >"$work/input" && ! cmp -s "$work/input" "$work/$problem.in" &&
    answers "$work/$problem" "$work/input" "$work/$problem.ans"
}

lines() { awk "{ printf \"$1\", \$0 }"; }
wrapped() { printf '%b%s%b' "$1" "$(cat)" "$2"; }
mixed_ends() { awk '{ printf "%s%s", $0, (NR % 3 == 0 ? "\r" : NR % 3 == 1 ? "\n" : "\r\n") }'; }
wide_gap() { awk '{ print } NR == 2 { for (i = 0; i < 200000; i++) printf " " }'; }

# Each is longer than the readers' buffer.
build/tools/generate gsnake straddle 5 600 >"$work/gsnake.in"
build/tools/generate engel mixed 5 10000 >"$work/engel.in"
for problem in gsnake engel; do
  "build/tools/$problem-plain" <"$work/$problem.in" >"$work/$problem.ans"
  check "$problem with CRLF" same_after $problem lines '%s\r\n'
  check "$problem with CR" same_after $problem lines '%s\r'
  check "$problem with mixed line ends" same_after $problem mixed_ends
  check "$problem with no last newline" same_after $problem wrapped '' ''
  check "$problem with a last Ctrl-Z" same_after $problem wrapped '' '\r\n\0032'
  check "$problem with Ctrl-Z for a last newline" same_after $problem wrapped '' '\0032'
  check "$problem with a byte-order mark" same_after $problem wrapped '\0357\0273\0277' '\n'
  check "$problem with tabs" same_after $problem tr ' ' '\t'
  check "$problem with indentation" same_after $problem lines ' \t %s \n'
  check "$problem with blank lines" same_after $problem lines '\n\n%s\n\n'
  check "$problem with a huge gap" same_after $problem wide_gap
  check "$problem on one line" same_after $problem tr '\n' ' '
  check "$problem with a word a line" same_after $problem tr ' ' '\n'
  check "$problem with a leading zero" same_after $problem sed 's/[0-9][0-9]*/0&/g'
  check "$problem with many leading zeros" \
    same_after $problem sed 's/[0-9][0-9]*/000000000000000000000000&/g'
  check "$problem with letters touching numbers" same_after $problem sed 's/\([0-9]\) \([LRlr]\)/\1\2/'
done
check 'gsnake in lower case' same_after gsnake tr LR lr
check 'engel in lower case' same_after engel sed -e '9,$ y/ACQ/acq/'
check 'engel with the board as one word' same_after engel sed -e '2,7d' -e "8s/.*/$board/"

# prints PROGRAM INPUT OUTPUT, both with printf's escapes
prints() {
  printf '%b' "$2" >"$work/input"
  printf '%b' "$3" >"$work/expected"
  answers "$work/$1" "$work/input" "$work/expected"
}
drawn='      C       D\n    B   -   E   -\n  A       F       J\n  -       -       K
  I       O       L\n    H   -   N   -\n      G       M\n\n'
check 'engel draws the circles' prints 'engel --draw' "2 $board A 0 R Q 1" "$drawn"
check 'engel reads a drawn board' prints engel "2\n${drawn}A 0 r\nQ 1\n" "$board\n"
check 'engel with digits for labels' prints engel '1 A0123456789bcdefghijk Q 0' 'A0123456789bcdefghijk\n'
check 'engel with no operations' prints engel "0 $board" ''
check 'engel explains itself' ends 0 'A K MOVE' "$work/engel" --help
check 'gsnake explains itself' ends 0 'usage: gsnake < input' "$work/gsnake" --help
check 'gsnake with no games' prints gsnake '0' ''
check 'gsnake with no turns' prints gsnake '1\n0 1 4\n' 'Case #1: 3\n'
check 'gsnake at the limits of side and second' \
  prints gsnake '1\n1 1000000 1000000\n10000000 R\n' 'Case #1: 1000001\n'

for way in pipe terminal; do
  check "gsnake answers an open $way game by game" build/tools/converse $way "$work/gsnake" \
    "$(printf '2\n1 2 5\n11 L\n ')" 'Case #1: 3
' '1 4 4 2 L
' 'Case #2: 4
'
  check "engel answers an open $way query by query" build/tools/converse $way "$work/engel" \
    "3 $board Q 0
" "$board
" 'A 0 R Q 1
' "$turned
"
done
check 'gsnake needs nothing after a last turn' build/tools/converse pipe "$work/gsnake" \
  "$(printf '\357\273\2771 1 2 5 11 L')" 'Case #1: 3'
check 'engel needs nothing after a last move' build/tools/converse pipe "$work/engel" \
  "2 $board Q 0 A 0 R" "$board"

build mutate-gsnake "$helpers/mutate.c" tests/judge/random.c "$helpers/reader_check.c"
build mutate-engel -DGRADER "$helpers/mutate.c" tests/judge/random.c "$helpers/reader_check.c" "$work/engine.o"
# survives_damage PROBLEM SHAPE SIZE
survives_damage() { build/tools/generate "$1" "$2" 1 "$3" | "$work/mutate-$1" 1 10000; }
check 'gsnake on damaged input' survives_damage gsnake small 5
check 'engel on damaged input' survives_damage engel mixed 20
