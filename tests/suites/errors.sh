# shellcheck shell=sh disable=SC2154 # run.sh sets work
# Bad input gets one clear line, and answers already due are kept.
build_both
board='CJB--KADL-E-IFMH--NGO'
not_ascii='(saved as UTF-16, or pasted from a web page?)'

# says STATUS PROGRAM INPUT MESSAGE [ANSWERS], with printf's escapes in the input and the answers
says() {
  printf '%b' "$3" | "$work/$2" >"$work/actual" 2>"$work/stderr"
  [ $? = "$1" ] && printf '%s: %s\n' "$2" "$4" | diff - "$work/stderr" &&
    printf '%b' "${5:-}" | diff - "$work/actual"
}

# refuses PROGRAM NAME INPUT LINE EXPECTED FOUND [ANSWERS]
refuses() { check "$1 $2" says 1 "$1" "$3" "line $4: expected $5, found $6" "${7:-}"; }

games='a number of games from 0 to 100000000000000000' end='the end of the input'
turns='a number of turns from 0 to 10000000' rows='a number of rows from 1 to 1000000'
columns='a number of columns from 1 to 1000000'
seconds='a second from 1 to 10000000'
nines=999999999999999999999999
refuses gsnake 'empty' '' 1 "$games" "$end"
refuses gsnake 'cut off in a game' '2\n1 2 5\n11 L\n2 3 3\n1 R\n' 6 "$seconds" "$end" \
  'Case #1: 3\n'
refuses gsnake 'cut off before a turn' '1\n1 2 5\n11' 3 'a turn (L or R)' "$end"
refuses gsnake 'a word for a number' 'one' 1 "$games" one
refuses gsnake 'a minus sign' '1\n1 -2 5' 2 "$rows" -2
refuses gsnake 'a plus sign' '1\n+1 2 5' 2 "$turns" +1
refuses gsnake 'a decimal point' '1\n1 2 5\n1.5 L' 3 "$seconds" 1.5
refuses gsnake 'a comma' '1\n0 2 1,000' 2 "$columns" 1,000
refuses gsnake 'too many turns' '1\n10000001 2 5' 2 "$turns" 10000001
refuses gsnake 'too many rows' '1\n1 1000001 5' 2 "$rows" 1000001
refuses gsnake 'too late a second' '1\n1 2 5\n10000001 L' 3 "$seconds" 10000001
refuses gsnake 'a number that wraps 64 bits' '18446744073709551617' 1 "$games" 18446744073709551617
refuses gsnake 'an endless number' "1\n$nines$nines" 2 "$turns" "$nines..."
refuses gsnake 'no rows' '1\n1 0 5' 2 "$rows" 0
refuses gsnake 'no columns' '1\n1 5 0' 2 "$columns" 0
refuses gsnake 'second 0' '1\n1 5 5\n0 L\n' 3 "$seconds" 0
refuses gsnake 'an earlier second' '1\n2 9 9\n5 L\n4 R\n' 4 'a second after 5' 4
refuses gsnake 'the same second, CRLF' '1\r\n3 9 9\r\n4 L\r\n5 L\r\n5 R\r\n' 5 'a second after 5' 5
refuses gsnake 'an unknown turn, CR' '1\r3 9 9\r1 L\r2 L\r3 up\r' 5 'a turn (L or R)' up
refuses gsnake 'a bad turn after the death' '1\n2 1 9\n4 R\n9 X\n' 4 'a turn (L or R)' X
refuses gsnake 'UTF-16' '\0377\03761\0' 1 'ASCII text' "byte 0xFF $not_ascii"
refuses gsnake 'UTF-16 with no mark' '1\00002\0' 1 'ASCII text' "byte 0x00 $not_ascii"
refuses gsnake 'half a byte-order mark' '\0357\02731' 1 'the rest of a byte-order mark' 1
refuses gsnake 'a no-break space' '1\n1\0302\02402 5' 2 'ASCII text' "byte 0xC2 $not_ascii"

operations='a number of operations from 0 to 20000000'
pieces="more of the board's 21 pieces"
first="operation A or Q after the board's 21 pieces"
refuses engel 'empty' '' 1 "$operations" "$end"
refuses engel 'cut off' "2\n$board\nQ 0\n" 4 'operation A or Q on an empty list' "$end" "$board\n"
refuses engel 'cut off before a move' "1\n$board\nA 0" 3 'a move (L, R, l or r)' "$end"
refuses engel 'too many operations' '20000001' 1 "$operations" 20000001
refuses engel 'an endless number' "1 $board Q $nines$nines" 1 'K from 0 to 0' "$nines..."
refuses engel 'a word for a number' "1 $board Q all" 1 'K from 0 to 0' all
refuses engel 'a minus sign' "1 $board Q -1" 1 'K from 0 to 0' -1
refuses engel 'a decimal point' "1 $board Q 0.5" 1 'K from 0 to 0' 0.5
refuses engel 'a comma' "1 $board A 0,L" 1 'K from 0 to 0' 0,L
refuses engel 'an unknown move' "1 $board A 0 U" 1 'a move (L, R, l or r)' U
refuses engel 'an unknown operation, CRLF' "2\r\n$board\r\nA 0 L\r\nX 0" 4 'an operation (A, C or Q)' X
refuses engel 'an add past the list' "2 $board A 0 L A 2 L" 1 'K from 0 to 1' 2
refuses engel 'a cancel past the list' "2 $board A 0 L C 1" 1 'K from 0 to 0' 1
refuses engel 'a query past the list' "3 $board Q 0 A 0 L Q 2" 1 'K from 0 to 1' 2 "$board\n"
refuses engel 'a cancel on an empty list' "3 $board A 0 L C 0 C 0" 1 \
  'operation A or Q on an empty list' C
refuses engel 'a board cut off' "0\n${board%?}\n" 3 "$pieces" "$end"
refuses engel 'a board one piece short' "1\n${board%?}\nQ 0" 3 "$first" 0
for operation in 'Q 0' 'q 0' 'A 0 R' 'a 0 r'; do
  refuses engel "a board two pieces short, before $operation" "2\n${board%??}\n$operation\nQ 0" 3 \
    "$pieces" 'the first operation'
  refuses engel "a board a row short, before $operation" "2\n${board%???}\n$operation\nQ 0" 3 \
    "$pieces" 'the first operation'
done
refuses engel 'a board one piece long' "1\n${board}P\nQ 0" 2 "$first" P
refuses engel 'UTF-16' '\0377\03761\0' 1 'ASCII text' "byte 0xFF $not_ascii"
refuses engel 'a typeset dash' '1\nC J\nB \0342\0200\0223' 3 'ASCII text' "byte 0xE2 $not_ascii"
check 'gsnake a file name' ends 1 'unknown option games.txt; the input comes on stdin' \
  "$work/gsnake" games.txt
check 'engel an unknown option' ends 1 'unknown option --drow' "$work/engel" --drow

check 'gsnake text after the last game' says 0 gsnake '1\n1 2 5\n11 L\n\n12 R\n' \
  'line 5: expected no more games, found more text (the count of games or turns may be too low)' \
  'Case #1: 3\n'
check 'engel text after the last operation' says 0 engel "1\n$board\nQ 0\n\0377" \
  'line 4: expected no more operations, found more text (the count of operations may be too low)' \
  "$board\n"

# redirected PROGRAM INPUT OUTPUT
redirected() { "$work/$1" <"$2" >"$3"; }
for problem in gsnake engel; do
  check "$problem a failed read" \
    ends 1 "$problem: cannot read the input: Is a directory" redirected $problem tests /dev/null
  set -- "tests/$problem/cases/"*.in
  if [ -c /dev/full ]; then
    check "$problem a failed write" \
      ends 1 "$problem: cannot write the answers: No space left" redirected $problem "$1" /dev/full
  else
    skip "$problem a failed write" 'no /dev/full'
  fi
done

# starves PROBLEM STATUS MESSAGE: it runs out of memory on $work/input, after some right answers.
starves() {
  if [ "$1" = gsnake ]; then sources=gsnake.c; else sources='engel.c grader.c'; fi
  # shellcheck disable=SC2086 # a list of files
  $CC -Dcalloc=scarce_calloc -Drealloc=scarce_realloc -o "$work/starved" $sources \
    "$helpers/scarce.c" || return
  ends "$2" "$3" redirected starved "$work/input" "$work/actual" && [ -s "$work/actual" ] &&
    "$work/$1" <"$work/input" | head -n "$(($(wc -l <"$work/actual")))" | cmp - "$work/actual"
}
{ printf '2\n1 2 5\n11 L\n' && build/tools/generate gsnake stairs 1 1 10 | sed 1d; } >"$work/input"
check 'gsnake out of memory' starves gsnake 1 'gsnake: cannot hold the game'
build/tools/generate engel mixed 1 20000 >"$work/input"
check 'engel out of memory' starves engel 134 'engel: add_move: out of memory'
