# shellcheck shell=sh disable=SC2154 # run.sh sets work, project and outside
# Scores by subtask, and the test sets that make data writes.
copy_project

# These check the answers, so the time is ample on any machine.
for file in gsnake.c tests/gsnake/plain.c; do
  passes "$file has full marks" 'score: 32/32' judge PROBLEM=gsnake SOL=$file TIMEOUT=150
done
for file in engel.c tests/engel/plain.c; do
  passes "$file has full marks" 'score: 100/100' judge PROBLEM=engel SOL=$file TIMEOUT=150
done
plant tests/engel/plain.c 'leaf->moves = 1;' 'leaf->moves = 1; if (K > 5000) for (;;) continue;' >"$outside/stalls.c"
fails 'a solution that stalls on long lists' 'score: 15/100' judge PROBLEM=engel SOL="$outside/stalls.c"
plant tests/engel/plain.c 'with_move(root, K,' 'with_move(root, root ? root->moves : 0,' >"$outside/stack.c"
fails 'a stack' 'score: 17/100' judge PROBLEM=engel SOL="$outside/stack.c" TIMEOUT=150
plant tests/gsnake/plain.c 'int tail = 0,' 'if (rows > 100 || columns > 100 || turns > 100 || end > 2100) abort(); int tail = 0,' \
  >"$outside/mutant.c"

# ---- SUBTASK= ----

passes 'judge Small' 'score: 13/13' judge PROBLEM=gsnake SOL="$outside/mutant.c" SUBTASK=1
passes 'stress Small' passed stress PROBLEM=gsnake SOL="$outside/mutant.c" SUBTASK=1
small_part() {
  mkdir "$outside/both" && cp "$game".* tests/gsnake/cases/power-of-two-board.* "$outside/both" &&
    ends 0 '1 passed, 0 failed' run judge PROBLEM=gsnake SOL="$outside/mutant.c" SUBTASK=1 DATA="$outside/both" &&
    also_said "outside the subtask's limits"
}
check 'judge the part of DATA that is Small' small_part
passes 'judge a stack' 'score: 17/17' judge PROBLEM=engel SOL="$outside/stack.c" SUBTASK=2 TIMEOUT=150
passes 'stress a stack' passed stress PROBLEM=engel SOL="$outside/stack.c" SUBTASK=2 TIMEOUT=150
passes 'stress a list' passed stress PROBLEM=engel SOL=tests/engel/literal.c SUBTASK=1 ROUNDS=5 TIMEOUT=150

shrinks_within_subtask() {
  plant "$outside/stack.c" 'without_move(root, K)' 'without_move(root, K); if (K > 3) first_state.of[2] = 0' >"$outside/forgets.c"
  ends 2 'wrong answer' run stress PROBLEM=engel SOL="$outside/forgets.c" SUBTASK=2 &&
    awk -f "$helpers/engel_describe.awk" "$project/build/engel-failure.in" |
    facts_hold all 'legal && at_end && calls == 7'
}
check 'shrinking keeps to the subtask' shrinks_within_subtask

# ---- make data ----

# exported PROBLEM: make data has written the set to $outside/PROBLEM.
exported() { [ -d "$outside/$1" ] || run data PROBLEM="$1" OUT="$outside/$1"; }
exports_again() { exported "$1" && ends 0 'subtask2: ' run data PROBLEM="$1" OUT="$outside/$1"; }
passes_export() { exported "$1" && ends 0 ' 0 failed' run judge PROBLEM="$1" DATA="$outside/$1" TIMEOUT=150; }
for problem in gsnake engel; do
  check "$problem data can be written again" exports_again $problem
  check "ours passes the $problem data" passes_export $problem
done

# Users keep these folders, so a set may only be added to. Before you change a checksum, see that
# make data still accepts a folder that it wrote before your change.
has_checksum() {
  exported "$1" && cd "$outside/$1" && sum=$(cksum subtask*/* | cksum) &&
    echo "the checksum is now ${sum%% *}" && [ "${sum%% *}" = "$2" ]
}
check 'seed 1 of the gsnake set is pinned' has_checksum gsnake 3751084285
check 'seed 1 of the engel set is pinned' has_checksum engel 4023796954

# The limits are checked here by code that the judge does not share.
describe_gsnake() {
  awk 'NR == 1 { games = $1; legal = /^[1-9][0-9]*$/; next }
    left == 0 { legal = legal && /^[1-9][0-9]* [1-9][0-9]* [1-9][0-9]*$/; seen++; left = $1; second = 0
                if ($1 > turns) turns = $1; if ($2 > rows) rows = $2; if ($3 > columns) columns = $3; next }
    { legal = legal && /^[1-9][0-9]* [LR]$/ && $1 > second; second = $1; left--; if ($1 > last) last = $1 }
    END { print "legal=" (legal && seen == games && left == 0), "games=" games, "turns=" turns,
                "rows=" rows, "columns=" columns, "last=" last }' "$1"
}
describe_engel() { awk -f "$helpers/engel_describe.awk" "$1"; }

# set_is PROBLEM SUBTASK ON_ALL ON_ONE...: it has 15 files or more, and the conditions hold.
set_is() {
  exported "$1" || return
  for input in "$outside/$1/subtask$2/"*.in; do "describe_$1" "$input"; done >"$work/facts"
  facts_hold all "$3" <"$work/facts" && facts_hold 15 "$3" <"$work/facts" || return
  shift 3
  for on_one; do facts_hold 1 "$on_one" <"$work/facts" || return; done
}
# limits_are SUBTASK SIDE SECOND
limits_are() {
  set_is gsnake "$1" "legal && games <= 10 && turns <= $2 && rows <= $2 && columns <= $2 && last <= $3" \
    "games == 10 && turns == $2 && rows == $2 && columns == $2 && last == $3"
}
check 'gsnake subtask 1 keeps to its limits, and reaches them' limits_are 1 100 2000
check 'gsnake subtask 2 keeps to its limits, and reaches them' limits_are 2 100000 1000000
# counts_are SUBTASK CALLS CONDITION
counts_are() {
  set_is engel "$1" "$3 && calls <= $2" "adds == $2 - 1" "queries == $2" "cancels == $2 / 2 - 1"
}
check 'engel subtask 1 does' counts_are 1 5000 legal
check 'engel subtask 2 does' counts_are 2 200000 'legal && at_end'
check 'engel subtask 3 does' counts_are 3 200000 legal

keeps_what_is_there() {
  mkdir -p "$outside/mine/subtask2" && echo mine >"$outside/mine/subtask2/large-limits.ans" &&
    ends 2 'large-limits.ans is in the way' run data PROBLEM=gsnake OUT="$outside/mine" &&
    [ "$(find "$outside/mine" -type f -exec cat {} +)" = mine ]
}
check 'make data overwrites nothing' keeps_what_is_there
