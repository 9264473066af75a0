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

# answer_quickly: in the copy, our fast programs stand in for the plain ones.
answer_quickly() { for name in gsnake engel; do cp build/tools/$name "$project/build/tools/$name-plain"; done; }

# keep_two_cases: the copy keeps two of gSnake's stored cases, so that a new one changes no check.
# Both are one Small game, and only the first has no number over 40.
keep_two_cases() {
  find "$project/tests/gsnake/cases" -type f ! -name 'head-enters-tail-cell.*' \
    ! -name 'crosses-where-the-tail-has-long-gone.*' -exec rm {} +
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

# ---- Small solutions ----

game=tests/gsnake/cases/head-enters-tail-cell # its answer is "Case #1: 8"
export LOG="$PWD/$work/log-of-runs" SOLVER="$PWD/build/tools/gsnake"

# write_solution FILE BODY: writes a gSnake solution, and empties $LOG. A .c file has the body as its
# main, and any other is a shell script, which needs no build. In both, solve gives the right answers.
# shellcheck disable=SC2016 # the solution expands $SOLVER
write_solution() {
  : >"$LOG"
  case $1 in
  *.c)
    printf '#include <%s.h>\n' assert signal stdio stdlib string sys/resource sys/wait time unistd
    printf 'int solve(void) { return system("\\"$SOLVER\\""); }\nint main(void) {\n%s\n}\n' "$2"
    ;;
  *) printf '#!/bin/sh\nsolve() { "$SOLVER"; }\n%s\n' "$2" ;;
  esac >"$outside/$1" && chmod +x "$outside/$1"
}

# gets STATUS BODY OPTION TEXT...: make judge ends so on such a solution, and says each text. The body
# is C, unless the suite has set language=sh.
gets() {
  wanted=$1 option=$3 mine=mine.${language:-c}
  write_solution "$mine" "$2"
  shift 3
  ends "$wanted" "$1" run judge PROBLEM=gsnake SOL="$outside/$mine" DATA="$game.in" "$option" &&
    also_said "$@" && [ "$(wc -c <"$work/said")" -lt 4000 ]
}
right() { check "$1" gets 0 "$2" "${3:-SEED=1}" '1 passed, 0 failed'; }
wrong() {
  title=$1
  shift
  check "$title" gets 2 "$@"
}

# engel_gets STATUS OLD NEW OPTION TEXT: make judge ends so on the plain solution with that change.
# It builds faster at -O0, which an OPTION of CFLAGS replaces.
engel_gets() {
  plant tests/engel/plain.c "$2" "$3" >"$outside/changed.c"
  ends "$1" "$5" run judge PROBLEM=engel SOL="$outside/changed.c" DATA=tests/engel/cases/sample.in CFLAGS=-O0 "$4"
}

# The judge sets that for a sanitized run alone.
when_sanitized='if (strstr(getenv("UBSAN_OPTIONS"), "print_stacktrace"))'

# no_verdict TEXT ARGUMENT...: make judge gives that cause, and neither a verdict nor a score.
no_verdict() {
  cause=$1
  shift
  ends 2 "$cause" run judge PROBLEM=gsnake CFLAGS=-O0 "$@" && never_said score: crash 'compile error'
}
