# shellcheck shell=sh disable=SC2154 # run.sh sets work, project and outside
# Scores by subtask, and the test sets that make data writes.
copy_project
trials=tests/suites/trials

for file in gsnake.c tests/gsnake/plain.c; do
  passes "$file has full marks" 'score: 32/32' judge PROBLEM=gsnake SOL=$file
done
for file in engel.c tests/engel/plain.c; do
  passes "$file has full marks" 'score: 100/100' judge PROBLEM=engel SOL=$file
done
fails 'a list that is replayed' 'score: 15/100' judge PROBLEM=engel SOL=tests/engel/literal.c TIMEOUT=3
fails 'a stack' 'score: 17/100' judge PROBLEM=engel SOL=$trials/engel-stack.c
plant tests/gsnake/plain.c 'int tail = 0,' 'if (rows > 100 || columns > 100 || turns > 100 || end > 2100) abort(); int tail = 0,' \
  >"$outside/mutant.c"
fails 'a solution for Small alone' 'score: 13/32' judge PROBLEM=gsnake SOL="$outside/mutant.c"

# ---- SUBTASK= ----

passes 'judge Small' 'score: 13/13' judge PROBLEM=gsnake SOL="$outside/mutant.c" SUBTASK=1
passes 'stress Small' passed stress PROBLEM=gsnake SOL="$outside/mutant.c" SUBTASK=1
passes 'judge the part of DATA that is Small' '9 passed, 0 failed' \
  judge PROBLEM=gsnake SOL="$outside/mutant.c" SUBTASK=1 DATA=tests/gsnake/cases
passes 'judge a stack' 'score: 17/17' judge PROBLEM=engel SOL=$trials/engel-stack.c SUBTASK=2
passes 'stress a stack' passed stress PROBLEM=engel SOL=$trials/engel-stack.c SUBTASK=2
passes 'stress a list' passed stress PROBLEM=engel SOL=tests/engel/literal.c SUBTASK=1 ROUNDS=5

shrinks_within_subtask() {
  plant $trials/engel-stack.c '(void)K;' 'if (K > 3) states[K][0] = 0;' >"$outside/forgets.c"
  ends 2 'wrong answer' run stress PROBLEM=engel SOL="$outside/forgets.c" SUBTASK=2 &&
    awk -f "$helpers/engel_describe.awk" "$project/build/engel-failure.in" |
    facts_hold all 'legal && at_end && calls == 7'
}
check 'shrinking keeps to the subtask' shrinks_within_subtask

# ---- make data ----

for problem in gsnake engel; do
  passes "$problem data" 'subtask2: ' data PROBLEM=$problem OUT="$outside/$problem"
  passes "$problem data again" 'subtask2: ' data PROBLEM=$problem OUT="$outside/$problem"
  passes "ours passes the $problem data" ' 0 failed' judge PROBLEM=$problem DATA="$outside/$problem"
  check "the $problem data is under 100 MB" test "$(du -sk "$outside/$problem" | cut -f 1)" -lt 100000
done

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

# set_is PROBLEM SUBTASK ON_ALL ON_ONE: it has 15 files or more, and the conditions hold.
set_is() {
  for input in "$outside/$1/subtask$2/"*.in; do "describe_$1" "$input"; done >"$work/facts"
  facts_hold all "$3" <"$work/facts" && facts_hold 15 "$3" <"$work/facts" && facts_hold 1 "$4" <"$work/facts"
}
# limits_are SUBTASK SIDE SECOND
limits_are() {
  set_is gsnake "$1" "legal && games <= 10 && turns <= $2 && rows <= $2 && columns <= $2 && last <= $3" \
    "games == 10 && turns == $2 && rows == $2 && columns == $2 && last == $3"
}
check 'gsnake subtask 1 keeps to its limits, and reaches them' limits_are 1 100 2000
check 'gsnake subtask 2 keeps to its limits, and reaches them' limits_are 2 100000 1000000
check 'engel subtask 1 does' set_is engel 1 'legal && calls <= 5000' 'calls == 5000'
check 'engel subtask 2 does' set_is engel 2 'legal && at_end && calls <= 200000' 'calls == 200000'
check 'engel subtask 3 does' set_is engel 3 'legal && calls <= 200000' 'calls == 200000'

keeps_what_is_there() {
  mkdir -p "$outside/mine/subtask2" && echo mine >"$outside/mine/subtask2/large-limits.ans" &&
    ends 2 'large-limits.ans is in the way' run data PROBLEM=gsnake OUT="$outside/mine" &&
    [ "$(find "$outside/mine" -type f -exec cat {} +)" = mine ]
}
check 'make data overwrites nothing' keeps_what_is_there
