# shellcheck shell=sh
# Shared by every script. They run from the top of the project, through make.
set -u
export LC_ALL=C
: "${CC:=cc}" "${CXX:=c++}" "${CFLAGS:=-O2}" "${CXXFLAGS:=-O2}" "${MAKE:=make}"
: "${PROBLEM:=}" "${SOL:=}" "${DATA:=}" "${SEED:=1}" "${TIMEOUT:=10}"

work=build/work.$$
mkdir -p "$work" || exit
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT PIPE TERM

die() {
  printf '%s\n' "$*" >&2
  exit 2
}

need_problem() {
  case $PROBLEM in
  gsnake | engel) ;;
  '') die "choose a problem: PROBLEM=gsnake or PROBLEM=engel" ;;
  *) die "unknown problem '$PROBLEM': use PROBLEM=gsnake or PROBLEM=engel" ;;
  esac
}

# need_number NAME VALUE LEAST
need_number() {
  case $2 in
  '' | *[!0-9]* | 0?* | ??????????*) ;;
  *) [ "$2" -ge "$3" ] && return ;;
  esac
  die "$1 must be a whole number from $3 to 999999999, not '$2'"
}

# Prints a user's path in a form that no program takes for an option.
plain_path() {
  case $1 in
  \~/*) printf '%s\n' "$HOME/${1#??}" ;;
  [-@]*) printf '%s\n' "./$1" ;;
  *) printf '%s\n' "$1" ;;
  esac
}

# Lists the inputs that DATA names: itself if it is a file, or else each .in under it.
list_inputs() {
  data=$(plain_path "$DATA")
  if [ -f "$data" ]; then
    printf '%s\n' "$data"
  else
    [ -d "$data" ] || die "DATA: no such file or folder: $DATA"
    find -L "$data" -type f -name '*.in' | sort | grep . || die "DATA: no .in file under $DATA"
  fi
}

# build_solution SOURCE PROGRAM [GRADER]: compiles a C or C++ solution to PROBLEM.
build_solution() {
  source=$(plain_path "$1") program=$2
  [ -f "$source" ] || die "SOL: no such file: $1"
  case $source in
  *.c) compiler="$CC $CFLAGS" ;;
  *.cpp | *.cc | *.cxx | *.c++ | *.C | *.CPP) compiler="$CXX $CXXFLAGS" ;;
  *) die "SOL must be a C file (.c) or a C++ file (.cpp, .cc, .cxx): $1" ;;
  esac
  if [ "$PROBLEM" = engel ]; then
    set -- -I. -include engel.h "${3:-build/engel/grader.o}"
  else
    set --
  fi
  $compiler -o "$program" "$source" "$@" -lm || die "compile error in $source"
}

# measure INPUT OUTPUT PROGRAM: sets verdict (ok, crash or time-out), ms and kb.
measure() {
  # shellcheck disable=SC2034 # the callers read them
  read -r verdict ms kb <<END
$(build/tools/measure "$TIMEOUT" "$@" 2>"$work/stderr")
END
  [ -n "$verdict" ] || die "cannot run $3: $(cat "$work/stderr")"
}

words_of() {
  awk 'NR == 1 { sub(/^\357\273\277/, "") }
       { gsub(/[\r\032]/, " "); for (i = 1; i <= NF; i++) print $i }' <"$1"
}

# As on a judge, only the words count: not the white space, nor a byte-order mark.
same_answers() {
  cmp -s "$1" "$2" || { words_of "$1" >"$work/words" && words_of "$2" | cmp -s - "$work/words"; }
}

# After `measure`, turns an ok verdict into a wrong answer if the two files differ.
grade() {
  [ "$verdict" != ok ] || same_answers "$1" "$2" || verdict='wrong answer'
}
