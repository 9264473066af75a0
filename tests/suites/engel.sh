# shellcheck shell=sh disable=SC2154 # run.sh sets work and sanitize
# engel.c against the stored cases, the references, its invariants and its contract.
build_both
build engel-unshuffled -DENGEL_NO_SHUFFLE grader.c engel.c
build invariants "$helpers/engel_invariants.c"
build contract "$helpers/engel_contract.c" "$work/engine.o"
build list -O2 -fno-sanitize=all grader.c tests/engel/literal.c
generate() { build/tools/generate engel "$@"; }
reference=$work/list plain=build/tools/engel-plain

check_cases engel ours "$work/engel"
check_cases engel plain $plain
check_cases engel literal "$reference"
for shape in $(generate shapes); do
  for program in engel engel-unshuffled; do
    check "$program on 4000 calls of shape $shape" \
      agrees "$work/$program" "$reference" labelled "$shape" 1 4000
  done
  check "the plain solution on shape $shape" \
    agrees $plain "$reference" labelled "$shape" 2 4000
done
for shape in stack mixed drain; do
  check "a deep tree of shape $shape" \
    agrees "$work/engel" $plain labelled $shape 3 60000
done

for shape in mixed stack front middle seam; do
  check "invariants after each call of shape $shape" tree_has 1 'height >= 1' generate $shape 4 3000
done
check 'invariants while growing and draining' \
  tree_has 200 'height >= 2 && last_bytes < 2000' generate drain 4 60000
check 'a queue gives its nodes back' tree_has 200 'most_bytes < 30000' generate queue 4 60000

build engel-work -fno-sanitize=all -finstrument-functions "$helpers/engel_work.c"
check 'a product is mended once, not by every query' work_is engel 'mends < 100' generate reads 1 4000
check 'the finger skips the tree' work_is engel 'descents < calls / 10' generate stack 1 4000
check 'shuffles are used where the processor has them' \
  work_is engel 'can_shuffle == (plain_compositions == 0)' generate mixed 1 100

check 'the promises of engel.h' "$work/contract"

# aborts MESSAGE ARGUMENT...: the message is all that is said, and SIGABRT ends the program.
aborts() {
  message=$1
  shift
  (exec "$work/contract" "$@" 2>"$work/stderr")
  [ "$(kill -l $?)" = ABRT ] && echo "engel: $message" | diff - "$work/stderr"
}
check 'add before the list' aborts 'add_move: K is -1, with 2 moves in the list' init A -1 L
check 'add past the list' aborts 'add_move: K is 3, with 2 moves in the list' init A 3 L
check 'add an unknown move' aborts 'add_move: the move is not L, R, l or r' init A 0 x
check 'cancel before the list' aborts 'cancel_move: K is -1, with 2 moves in the list' init C -1 -
check 'cancel past the list' aborts 'cancel_move: K is 2, with 2 moves in the list' init C 2 -
check 'query before the list' aborts 'query_state: K is -1, with 2 moves in the list' init Q -1 -
check 'query past the list' aborts 'query_state: K is 3, with 2 moves in the list' init Q 3 -
check 'add without init' aborts 'add_move: init has not been called' no-init A 0 L
check 'cancel without init' aborts 'cancel_move: init has not been called' no-init C 0 -
check 'query without init' aborts 'query_state: init has not been called' no-init Q 0 -
check 'init with NULL' aborts 'init: the state is NULL' no-init I 0 -
check 'query with NULL' aborts 'query_state: output_state is NULL' init N 0 -
