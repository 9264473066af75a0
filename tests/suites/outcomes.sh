# shellcheck shell=sh disable=SC2154 # run.sh sets work, project and outside
# What each command makes of its verdicts: the score, the failure that it reports, and the ratio.
copy_project

# scores LAST_LINE STATEMENTS [OPTION]: make judge fails on such a solution, and ends with that line.
scores() {
  trial trial.c "$2"
  ! run judge PROBLEM=gsnake SOL="$outside/trial.c" "${3:-SEED=1}" >"$work/said" && cat "$work/said" &&
    [ "$(tail -n 1 "$work/said")" = "$1" ]
}
check 'a compile error scores 0' scores 'score: 0/32' 'not C'
check 'a compile error scores 0 in one subtask' scores 'score: 0/19 in subtask 2 alone' 'not C' SUBTASK=2
