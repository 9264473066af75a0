# shellcheck shell=sh disable=SC2154 # run.sh and its helpers set the variables
# Each option does what the manual says, or is refused.
copy_project
answer_quickly
keep_two_cases

fails 'an unknown option' 'unknown option SOLUTION' stress PROBLEM=gsnake SOLUTION=mine.c
fails 'an option in lower case' 'unknown option sol' judge PROBLEM=gsnake sol=mine.c
fails "another target's option" 'unknown option STRICT' judge PROBLEM=gsnake STRICT=1
# takes_only COMMAND NAME...: of all the options, it refuses just the others. None gets as far as a run.
takes_only() {
  command=$1
  for option in SOL DATA IN OUT TIMEOUT MEMORY SANITIZE SUBTASK SEED ROUNDS SHRINK RUNS SCALE GAME FROM TO DELAY; do
    case " $* " in *" $option "*) text='unknown problem' ;; *) text="make $command does not take $option" ;; esac
    ends 2 "$text" build/tools/judge "$command" $option=1 PROBLEM=none || return
  done
}
for options in 'judge DATA SUBTASK' 'stress SUBTASK ROUNDS SHRINK' 'bench DATA RUNS SCALE'; do
  # shellcheck disable=SC2086 # a list of words
  check "the options of ${options%% *}" takes_only $options SOL TIMEOUT MEMORY SANITIZE SEED
done
check 'the options of replay' takes_only replay IN GAME FROM TO DELAY
check 'the options of data' takes_only data OUT SEED
fails 'an empty SOL' 'SOL is empty' judge PROBLEM=gsnake SOL=
fails 'a folder as SOL' 'SOL is a folder' judge PROBLEM=gsnake SOL=tests
passes 'the full path is shown' "$project/gsnake.c on gsnake" judge PROBLEM=gsnake SOL=gsnake.c DATA="$game.in" CFLAGS=-O0
fails 'no problem' 'choose a problem' judge
fails 'a bad number' 'ROUNDS must be' stress PROBLEM=gsnake ROUNDS=many
fails 'a bad time' 'TIMEOUT must be' judge PROBLEM=gsnake TIMEOUT=0,5
fails 'a subtask too many' 'SUBTASK must be from 1 to 2' judge PROBLEM=gsnake SUBTASK=3
check 'SOL in the environment' ends 2 'SOL is set in the environment' \
  env SOL=mine.c "$MAKE" -s -C "$project" judge PROBLEM=gsnake
write_solution right.sh solve
check 'other strays in the environment' ends 0 'right.sh on gsnake subtask 1, seed 1: at most 30 s and 1024 MB' \
  env DATA=nowhere TIMEOUT=x SEED=2 "$MAKE" -s -C "$project" judge PROBLEM=gsnake SUBTASK=1 SOL="$outside/right.sh"
check 'a compiler from the environment' ends 2 'cannot find no-such-cc' \
  env CC=no-such-cc "$MAKE" -s -C "$project" judge PROBLEM=gsnake

# seen_with ARGUMENT...: a checksum of the answers to a solution's inputs, up to the first of ten games.
seen_with() {
  write_solution spy.sh "solve | tee -a \"\$LOG\" | grep -v '#10:'"
  run "$@" PROBLEM=gsnake SOL="$outside/spy.sh" SUBTASK=1 | grep 'wrong answer' >&2 && cksum <"$LOG"
}
obeys_seed() {
  first=$(seen_with "$@" SEED=5) && [ "$(seen_with "$@" SEED=5)" = "$first" ] &&
    other=$(seen_with "$@" SEED=6) && [ "$other" != "$first" ]
}
check 'SEED picks the inputs of stress' obeys_seed stress SHRINK=0
check 'SEED picks the inputs of judge' obeys_seed judge
