# shellcheck shell=sh disable=SC2154 # run.sh sets work, project and outside
# What each command makes of its verdicts: the score, the failure that it reports, and the ratio.
copy_project
answer_quickly
keep_two_cases

# scores LAST_LINE STATEMENTS [OPTION]: make judge fails on such a solution, and ends with that line.
scores() {
  write_solution mine.c "$2"
  ! run judge PROBLEM=gsnake SOL="$outside/mine.c" "${3:-SEED=1}" >"$work/said" && cat "$work/said" &&
    [ "$(tail -n 1 "$work/said")" = "$1" ]
}
check 'a compile error scores 0' scores 'score: 0/32' 'not C'
check 'a compile error scores 0 in one subtask' scores 'score: 0/19 in subtask 2 alone' 'not C' SUBTASK=2
engel_offers() {
  echo 'not C' >"$outside/broken.c"
  for offer in 'SEED=1 100' 'SUBTASK=1 15' 'SUBTASK=2 17' 'SUBTASK=3 68'; do
    run judge PROBLEM=engel SOL="$outside/broken.c" "${offer% *}" | grep -w "score: 0/${offer#* }" || return
  done
}
check "Engel's subtasks each offer their own points" engel_offers
full_marks() {
  write_solution mine.sh "echo >>\"\$LOG\"; solve"
  ends 0 'score: 32/32' run judge PROBLEM=gsnake SOL="$outside/mine.sh" &&
    also_said 13/13 19/19 " $(grep -c '' "$LOG") passed within 60 s"
}
check 'each subtask pays its own points' full_marks
check 'a solution that prints nothing scores 0' scores 'score: 0/32' 'getchar();'
# The copy's Small set is its two stored cases and 17 generated inputs.
small_alone() {
  scores 'score: 13/32' 'int rows; scanf("%*d %*d %d", &rows); lseek(0, 0, SEEK_SET); if (rows <= 100) _exit(solve());' &&
    also_said '13/13 points' ' 19 passed within 30 s' 'subtask 2: wrong answer     0/19 points' 'within 60 s'
}
check 'a failed subtask earns nothing' small_alone

# ---- make stress ----

# stress_says RUN COMMANDS TEXT...: make stress fails a script that does this from that run on.
stress_says() {
  write_solution mine.sh "echo >>\"\$LOG\"; run=\$(grep -c '' \"\$LOG\"); [ \$run -ge $1 ] || { solve; exit; }; $2"
  shift 2
  ends 2 "$1" run stress PROBLEM=gsnake SOL="$outside/mine.sh" SUBTASK=1 ROUNDS=1 && also_said "$@" &&
    never_said passed
}
# Each stage has one input here, so the runs go in the order of the lines that a right solution gets.
stops_at_each_stage() {
  run stress PROBLEM=gsnake SOL=build/tools/gsnake SUBTASK=1 ROUNDS=1 | sed -e 1d -e '$d' >"$work/stages"
  [ "$(cut -c 1-6 "$work/stages" | uniq | tr -d '\n')" = 'small small:other large:the te' ] || return
  for stage in 'small stored/stored case head' 'small: tiny/small: tiny' 'other stored/stored case crosses' \
    'large: stairs/large: stairs' 'the test set/test set: '; do
    stress_says "$(sed -n "/^${stage%/*}/=" "$work/stages")" 'exit 3' "crash on ${stage#*/}" || return
  done
}
check 'stress goes from small to large, and stops at any stage' stops_at_each_stage
check 'shrinking drops all that it can' stress_says 2 '' 'wrong answer on this input of 3 lines'
fails 'SHRINK stops it' 'stopped shrinking after 0 seconds' stress PROBLEM=gsnake SOL=build/tools/drain SHRINK=0
check 'shrinking keeps the verdict' stress_says 1 "[ \$run = 1 ]" 'wrong answer on this input of 7' 'first difference'

# ---- make bench ----

# The rival's calls take 20 ms or more, and it insists on a limit of 10 seconds. Each ratio is its
# calls to ours, and the last is their mean.
ratios_fit_the_columns() {
  plant engel.c 'if (state == NULL)' 'struct rlimit cap; getrlimit(RLIMIT_CPU, &cap); usleep(20000);
    if (cap.rlim_cur != 10 + 2 || state == NULL)' >"$outside/late.c"
  ends 0 'agree on these 11' run bench PROBLEM=engel SOL="$outside/late.c" RUNS=1 \
    CFLAGS='-O1 -include unistd.h -include sys/resource.h' &&
    also_said 'our calls    our ms   our MB their calls  their ms their MB    ratio of the calls' &&
    awk 'function near(one, another) { return one < 1.1 * another && another < 1.1 * one }
      NF == 9 && $2 ~ /^[0-9]/ { right += $6 >= 20 && $7 >= 20 && near($9 + 0, $6 / $3); logs += log($9) }
      END { exit !(right == 11 && near($NF + 0, exp(logs / 11))) }' "$work/said"
}
check 'bench allows 10 s, and the ratio is theirs to ours' ratios_fit_the_columns

# The five runs on the game take these many MB. Every other input must be at SCALE=2, and crashes.
shows_the_median() {
  write_solution mine.c 'static const int sizes[] = {90, 30, 120, 1, 10}; static volatile char cells[120 << 20];
    FILE *log = fopen(getenv("LOG"), "a"); putc(0, log); if (ftell(log) > 5) return *(volatile int *)NULL;
    for (int i = 0; i < sizes[ftell(log) - 1] << 20; i += 4096) cells[i] = 1; solve();'
  ends 2 'medians of 5' run bench PROBLEM=gsnake SOL="$outside/mine.c" DATA="$game.in" RUNS=5 SCALE=2 &&
    also_said SIGSEGV && never_said sanitizers &&
    awk '/^head-enters/ { median = $6 } END { exit !(median >= 30 && median < 40) }' "$work/said" &&
    [ "$(head -n 1 "$project/build/gsnake-bench-jitter.in")" = 1 ] &&
    [ "$(grep -c '' "$project/build/gsnake-bench-jitter.in")" = 200002 ]
}
check 'bench shows the median of RUNS, keeps to SCALE, and asks no sanitizer' shows_the_median
