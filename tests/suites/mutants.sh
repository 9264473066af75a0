# shellcheck shell=sh disable=SC2154 # run.sh sets work
# Solutions with one bug each, which the tests must catch.

# plant FILE OLD NEW: writes $work/mutant.c, in which the one line that holds OLD has NEW instead.
plant() {
  OLD=$2 NEW=$3 awk '
    (at = index($0, ENVIRON["OLD"])) {
      $0 = substr($0, 1, at - 1) ENVIRON["NEW"] substr($0, at + length(ENVIRON["OLD"]))
      edits++
    }
    { print }
    END { exit edits != 1 }' "$1" >"$work/mutant.c" || die "not exactly one line of $1 holds: $2"
}

# caught_by COMMAND PROBLEM FILE OLD NEW
caught_by() {
  plant "$3" "$4" "$5"
  ends 1 'wrong answer' env PROBLEM="$2" SOL="$work/mutant.c" CFLAGS="-O2 -Itests/$2" SHRINK=0 \
    ROUNDS=150 sh "tests/commands/$1.sh"
}

# bug NAME FILE OLD NEW: make stress must catch it.
bug() { check "$problem $1" caught_by stress "$problem" "$2" "$3" "$4"; }

problem=gsnake plain=tests/gsnake/plain.c
bug 'rows and columns swapped' $plain 'play(rows, columns,' 'play(columns, rows,'
bug 'head wiped on entering the cell that the tail leaves' $plain 'add(occupied, cell);' \
  'if (tail == 0 || cell != body[tail - 1]) add(occupied, cell);'
bug 'stops too soon after the last turn' $plain 'rows > columns' 'rows < columns'
bug 'food by the parity of time' $plain '(row + column) % 2' 'second % 2'
bug 'a 32-bit cell number' $plain '(Cell)row * columns + column + 1' \
  '(Cell)((uint32_t)row * (uint32_t)columns + (uint32_t)column) + 1'
bug 'dies on the cell that the tail leaves' $plain 'if (contains(occupied, cell))' \
  'if (contains(occupied, cell) || (head - tail > 1 && tail > 0 && cell == body[tail - 1]))'
bug 'skips the first lap too' gsnake.c 'lap + seconds % lap' '1 + (seconds - 1) % lap'
bug 'follows a tail that comes towards it' gsnake.c 'cell = first_reached(shared)' \
  'cell = snake.step < 0 ? __builtin_ctzll(shared) : 63 - __builtin_clzll(shared)'
bug 'forgets food eaten across' gsnake.c 'strip->eaten |= (crossing->eaten' 'strip->eaten |= (crossing->occupied'
bug 'leaves a cell marked in both strips' gsnake.c 'crossing->eaten &= ~bit(across);' ''
bug 'leaves a block with no shadow of the head' gsnake.c '|= bit(snake.at[X])' '|= 0'
bug 'does not grow on the way to the tail' gsnake.c 'age >= length_at(run, cell, food)' 'age >= snake.length'
bug 'marks popped runs as occupied' gsnake.c 'block->unmarked >= body.tail' 'true'

problem=engel
bug 'permutations composed backwards' tests/engel/reference.c 'moves[i]' 'moves[K - 1 - i]'
bug 'a query one move short' tests/engel/reference.c 'i < K;' 'i < K - 1;'
bug 'cancel always takes the last move' tests/engel/reference.c '(size_t)(--count - K)' '(count--, 0)'
bug 'anticlockwise turns clockwise' engel.c 'anticlockwise ? 5 : 1' '1'
bug 'two edges swapped in a ring' engel.c '{4, 5, 11, 18, 17, 10}' '{4, 5, 11, 17, 18, 10}'
bug 'the finger keeps an old state' engel.c 'finger.has_state = false;' ''
bug 'a shared neighbour is not marked stale' engel.c '3U << i' '1U << i'
bug 'a miscount past a few hundred moves' engel.c 'node->starts[i] + front->starts[NODE_ROOM]' \
  'node->starts[i] + front->starts[NODE_ROOM] - (front->count > 8)'

# The answers stay right with this one, so only the checker can see it.
invariant_is_named() {
  plant engel.c 'finger.size < LEAF_ROOM / 4' 'finger.size < LEAF_ROOM / 8'
  sed 's|../../engel.c|mutant.c|' tests/engel/invariants.c >"$work/invariants.c"
  $CC -O2 -I. -Itests/engel -o "$work/blind" "$work/invariants.c" || return
  build/engel/generate drain 1 2000 | ends 1 'a leaf is a quarter full' "$work/blind" 1
}
check 'engel leaves left nearly empty' invariant_is_named
