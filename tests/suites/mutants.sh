# shellcheck shell=sh disable=SC2154 # run.sh sets work, project and outside
# Solutions with one bug each, which the tests must catch.
copy_project

# caught PROBLEM FILE OLD NEW: make stress finds the bug, and make judge takes points for it.
caught() {
  plant "$2" "$3" "$4" >"$outside/mutant.c"
  ends 2 'wrong answer' run stress PROBLEM="$1" SOL="$outside/mutant.c" SHRINK=0 &&
    ends 2 'wrong answer' run judge PROBLEM="$1" SOL="$outside/mutant.c" && also_said 'score: '
}

# bug NAME FILE OLD NEW
bug() { check "$problem $1" caught "$problem" "$2" "$3" "$4"; }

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
bug 'room for a snake that eats every other cell' $plain 'if (contains(occupied, cell))' \
  'if (contains(occupied, cell) || head - tail > 550100)'
bug 'a turn at the last second stays for later games' $plain 'printf("Case' \
  'static char kept; if (seconds[turns - 1] == 1000000) kept = sides[turns - 1];
  else if (kept && seconds[turns - 1] > 999990) seconds[turns] = 1000000, sides[turns++] = kept; printf("Case'
bug 'skips the first lap too' gsnake.c 'lap + seconds % lap' '1 + (seconds - 1) % lap'
bug 'follows a tail that comes towards it' gsnake.c 'cell = first_reached(shared)' \
  'cell = snake.step < 0 ? __builtin_ctzll(shared) : 63 - __builtin_clzll(shared)'
bug 'forgets food eaten across' gsnake.c 'strip->eaten |= (crossing->eaten' 'strip->eaten |= (crossing->occupied'
bug 'leaves a cell marked in both strips' gsnake.c 'crossing->eaten &= ~bit(across);' ''
bug 'leaves a block with no shadow of the head' gsnake.c '|= bit(snake.at[X])' '|= 0'
bug 'does not grow on the way to the tail' gsnake.c 'age >= length_at(run, cell, food)' 'age >= snake.length'
bug 'marks popped runs as occupied' gsnake.c 'block->unmarked >= body.tail' 'true'

problem=engel list=tests/engel/literal.c
bug 'permutations composed backwards' $list 'moves[i]' 'moves[K - 1 - i]'
bug 'a query one move short' $list 'i < K;' 'i < K - 1;'
bug 'cancel always takes the last move' $list '(size_t)(--count - K)' '(count--, 0)'
bug 'no room for the longest list' engel.c 'void add_move(int K, char move) {' \
  'void add_move(int K, char move) { if (move_count == 199998) move ^= 32;'
bug 'anticlockwise turns clockwise' engel.c 'anticlockwise ? 5 : 1' '1'
bug 'two edges swapped in a ring' engel.c '{4, 5, 11, 18, 17, 10}' '{4, 5, 11, 17, 18, 10}'
bug 'the finger keeps an old state' engel.c 'finger.has_state = false;' ''
bug 'a shared neighbour is not marked stale' engel.c '3U << i' '1U << i'
bug 'a miscount past a few hundred moves' engel.c 'node->starts[i] + front->starts[NODE_ROOM]' \
  'node->starts[i] + front->starts[NODE_ROOM] - (front->count > 8)'

# ---- The answers stay right with these, so only a look inside can catch them ----

# inside HELPER FILE OLD NEW: builds the helper round the mutant, as $work/inside.
inside() {
  plant "$2" "$3" "$4" >"$project/$2"
  $CC -O1 -finstrument-functions -o "$work/inside" "$project/$helpers/$1.c"
}

invariant_is_named() {
  inside engel_invariants engel.c 'finger.size < LEAF_ROOM / 4' 'finger.size < LEAF_ROOM / 8' &&
    build/tools/generate engel drain 1 2000 | ends 1 'a leaf is a quarter full' "$work/inside" 1
}
check 'engel leaves left nearly empty' invariant_is_named

# wastes PROBLEM OLD NEW SHAPE SIZE CONDITION: the condition, which make test forbids, comes true.
wastes() {
  inside "$1_work" "$1.c" "$2" "$3" &&
    build/tools/generate "$1" "$4" 1 "$5" | "$work/inside" | facts_hold all "$6"
}
check 'engel stale bits never cleared' \
  wastes engel 'node->stale &= (uint32_t)~low_bits(limit);' '' reads 4000 'mends >= 100'
check 'engel shuffles never used' \
  wastes engel 'if (HAS_SHUFFLE())' 'if (false)' mixed 100 'plain_compositions > 1000'
check 'gsnake laps never skipped' wastes gsnake 'seconds >= 2 * lap' false ring 10 'runs >= 10'
