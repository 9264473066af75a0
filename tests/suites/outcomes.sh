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
check 'a solution that prints nothing scores 0' scores 'score: 0/32' 'getchar();'
small_alone() {
  scores 'score: 13/32' 'int rows; scanf("%*d %*d %d", &rows); rewind(stdin); if (rows <= 100) solve();' &&
    also_said '13/13 points' '26 passed within 30 s' 'subtask 2: wrong answer     0/19 points' 'within 60 s'
}
check 'a failed subtask earns nothing' small_alone

# ---- make stress ----

# stress_says RUN STATEMENTS TEXT...: make stress fails a solution that does this from that run on.
stress_says() {
  export LOG="$PWD/$work/runs"
  : >"$LOG"
  trial trial.c "FILE *log = fopen(getenv(\"LOG\"), \"a\"); putc(0, log); const long run = ftell(log);
    if (run < $1) solve(); else { $2 }"
  shift 2
  ends 2 "$1" run stress PROBLEM=gsnake SOL="$outside/trial.c" SUBTASK=1 ROUNDS=1 && also_said "$@" &&
    ! grep passed "$work/said"
}
check 'stress stops at a stored case' stress_says 2 'return 3;' 'crash on stored case'
check 'stress stops at a small input' stress_says 12 'return 3;' 'crash on small: '
check 'stress stops at a large input' stress_says 20 'return 3;' 'crash on large: '
check 'stress stops in the test set' stress_says 53 'return 3;' 'crash on test set: '
check 'shrinking drops all that it can' stress_says 13 '' 'wrong answer on this input of 3 lines'
check 'shrinking keeps the verdict' stress_says 12 'return run > 12;' 'wrong answer on this' 'first difference'

# ---- make bench ----

# The rival's calls take 20 ms or more. Each ratio is its calls to ours, and the last is their mean.
ratios_fit_the_columns() {
  plant engel.c 'if (state == NULL)' 'usleep(20000); if (state == NULL)' >"$outside/late.c"
  ends 0 'agree on these 11' run bench PROBLEM=engel SOL="$outside/late.c" RUNS=1 CFLAGS='-include unistd.h' &&
    also_said 'our calls    our ms   our MB their calls  their ms their MB' &&
    awk 'function near(one, another) { return one < 1.1 * another && another < 1.1 * one }
      NF == 9 && $2 ~ /^[0-9]/ { right += $6 >= 20 && $7 >= 20 && near($9 + 0, $6 / $3); logs += log($9) }
      END { exit !(right == 11 && near($NF + 0, exp(logs / 11))) }' "$work/said"
}
check 'the ratio is theirs to ours' ratios_fit_the_columns
