# shellcheck shell=sh disable=SC2034,SC2154 # common.sh sets work, and the suites use what is set here
# What the suites that use the judge share.

# They use it in a copy of the project, so that they leave the user's saved failures alone. Their
# solutions lie outside that copy, in a folder whose name is hard to quote.
project=$work/project
# shellcheck disable=SC2016 # the name must reach the compiler as it stands
outside="$PWD/$work/my 'own' "'$(shell false) `false` $HOME;'

copy_project() {
  rm -rf "$project"
  # shellcheck disable=SC2086 # the Makefile's list
  mkdir -p "$project/build" "$outside" && cp -pR $PROJECT_FILES "$project" && cp -pR build/tools "$project/build"
}

run() { "$MAKE" -s -C "$project" "$@"; }

# passes NAME TEXT ARGUMENT...: make succeeds with these arguments, and prints the text.
passes() {
  title=$1 text=$2
  shift 2
  check "$title" ends 0 "$text" run "$@"
}

# fails NAME TEXT ARGUMENT...: make fails with them, and prints the text.
fails() {
  title=$1 text=$2
  shift 2
  check "$title" ends 2 "$text" run "$@"
}

# also_said TEXT...: the command that `ends` last ran printed each of these too.
also_said() {
  for text; do grep -Fq -e "$text" "$work/said" || die "it did not say: $text"; done
}

# never_said TEXT...: nor any of these.
never_said() {
  for text; do ! grep -F -e "$text" "$work/said" || die "it said: $text"; done
}

# write_c FILE STATEMENTS: writes a gSnake solution with this main. solve() gives the right answers.
write_c() {
  {
    printf '#include <%s.h>\n' assert signal string sys/resource sys/wait time unistd
    plant tests/gsnake/plain.c 'int main(' 'static int solve('
    printf 'int main(void) {\n%s\n}\n' "$2"
  } >"$outside/$1"
}

export LOG="$PWD/$work/runs" SOLVER="$PWD/build/tools/gsnake"

# write_script FILE COMMANDS: the same as a shell script, which needs no build. Its `solve` does not return,
# and $LOG is an empty file.
write_script() {
  : >"$LOG"
  printf '#!/bin/sh\nsolve() { exec "%s"; }\n%s\n' "\$SOLVER" "$2" >"$outside/$1" && chmod +x "$outside/$1"
}

game=tests/gsnake/cases/head-enters-tail-cell # its answer is "Case #1: 8"

# gets STATUS STATEMENTS OPTION TEXT...: make judge ends so on such a solution, and says each text.
gets() {
  wanted=$1 option=$3
  write_c mine.c "$2"
  shift 3
  ends "$wanted" "$1" run judge PROBLEM=gsnake SOL="$outside/mine.c" DATA=$game.in "$option" &&
    also_said "$@" && [ "$(wc -c <"$work/said")" -lt 4000 ]
}
right() { check "$1" gets 0 "$2" "${3:-SEED=1}" '1 passed, 0 failed'; }
wrong() {
  title=$1
  shift
  check "$title" gets 2 "$@"
}

# engel_gets STATUS OLD NEW OPTION TEXT: make judge ends so on the plain solution with that change.
engel_gets() {
  plant tests/engel/plain.c "$2" "$3" >"$outside/changed.c"
  ends "$1" "$5" run judge PROBLEM=engel SOL="$outside/changed.c" DATA=tests/engel/cases/sample.in "$4"
}

# The judge sets that for a sanitized run alone.
when_sanitized='if (strstr(getenv("UBSAN_OPTIONS"), "print_stacktrace"))'

# no_verdict TEXT ARGUMENT...: make judge gives that cause, and neither a verdict nor a score.
no_verdict() {
  cause=$1
  shift
  ends 2 "$cause" run judge PROBLEM=gsnake "$@" && never_said score: crash 'compile error'
}
