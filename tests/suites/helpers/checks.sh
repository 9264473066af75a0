# shellcheck shell=sh disable=SC2154 # run.sh sets top and work
# What the suites share: sanitized builds, and ways to compare a program's behaviour.

export ASAN_OPTIONS=exitcode=99 UBSAN_OPTIONS=exitcode=99
sanitize='-g -fsanitize=address,undefined -fno-sanitize-recover=all'
echo 'int main(void) { return 0; }' >"$work/probe.c"
# shellcheck disable=SC2086 # a list of options
if ! { $CC $sanitize -o "$work/probe" "$work/probe.c" && "$work/probe"; } 2>/dev/null; then
  echo "note: $CC has no working AddressSanitizer and UBSan, so the tests run without them"
  sanitize=
  [ -z "${STRICT:-}" ] || exit 1
fi

# build NAME OPTION_OR_SOURCE...: asks for $work/NAME, with the sanitizers, for the checks that follow.
build() { echo "$*" >>"$work/wanted"; }

# run.sh calls this before each check, so nothing is built for a suite that ONLY leaves out. Suites
# share what they build, and a program is renamed into place when it is whole.
build_what_is_wanted() {
  [ -f "$work/wanted" ] || return 0
  while read -r program arguments; do
    # shellcheck disable=SC2086 # lists of words
    [ -f "$top/$program" ] || { $CC -O1 -I. -D_XOPEN_SOURCE=700 $sanitize -o "$work/new" $arguments &&
      mv "$work/new" "$top/$program"; } || { echo "could not build $program" && return 1; }
    ln -sf "../$program" "$work/$program"
  done <"$work/wanted"
  rm "$work/wanted"
}

build_both() {
  build gsnake gsnake.c
  build engine.o -c engel.c
  build engel grader.c "$work/engine.o"
}

# answers PROGRAM INPUT ANSWERS: the program prints exactly these, and nothing on stderr.
answers() {
  $1 <"$2" >"$work/actual" 2>"$work/stderr"
  status=$?
  cat "$work/stderr"
  [ "$status" = 0 ] && [ ! -s "$work/stderr" ] && cmp "$3" "$work/actual"
}

# agrees PROGRAM REFERENCE GENERATOR...: both give the same answers to the generated input.
agrees() {
  program=$1 reference=$2
  shift 2
  echo "the input comes from: $*"
  "$@" >"$work/input" && $reference <"$work/input" >"$work/expected" && [ -s "$work/expected" ] &&
    answers "$program" "$work/input" "$work/expected"
}

# labelled SHAPE SEED CALLS: an Engel input whose toy has 21 different pieces, so that none can hide.
labelled() { build/tools/generate engel "$@" | sed -e '2s/.*/abcdefghijklmnopqrstu/' -e 3,8d; }

# check_cases PROBLEM TITLE PROGRAM
check_cases() {
  for input in "tests/$1/cases/"*.in; do
    check "$2 ${input##*/}" answers "$3" "$input" "${input%.in}.ans"
  done
}

# ends STATUS TEXT COMMAND...: the command exits so, and prints the text on stdout or stderr.
ends() {
  wanted_status=$1 wanted_text=$2
  shift 2
  "$@" >"$work/said" 2>&1
  status=$?
  cat "$work/said"
  echo "(exit $status; wanted exit $wanted_status and: $wanted_text)"
  [ "$status" = "$wanted_status" ] && grep -Fq -e "$wanted_text" "$work/said"
}

# tree_has EVERY CONDITION GENERATOR...: on the generated input, engel.c keeps its invariants when
# checked after each EVERY calls, and the condition holds on the facts that the checker prints.
tree_has() {
  every=$1 condition=$2
  shift 2
  "$@" >"$work/input" && "$work/invariants" "$every" <"$work/input" >"$work/facts" &&
    facts_hold all "$condition" <"$work/facts"
}

# work_is PROBLEM CONDITION GENERATOR...: the condition holds on the facts that PROBLEM_work.c prints.
work_is() {
  program=$work/$1-work condition=$2
  shift 2
  "$@" | "$program" | facts_hold all "$condition"
}

# facts_hold QUANTIFIER CONDITION: stdin has lines of NAME=VALUE facts, and the condition, in awk,
# holds on `all` of them or on at least that many. A name that is no fact fails it.
facts_hold() {
  awk -v least="$1" -v names="$(printf '%s' "$2" | tr -cs 'a-z_' '[ *]')" '
    { for (i = 1; i <= NF; i++) { split($i, pair, "="); fact[pair[1]] = pair[2] + 0 } }
    NR == 1 { for (i = split(names, name, " "); i > 0; i--) if (!(name[i] in fact)) unknown = name[i] }
    { if ('"$(printf '%s' "$2" | tr '\n' ' ' | sed 's/[a-z_][a-z_]*/fact["&"]/g')"') good++; else bad = $0 }
    END {
      print unknown ? "no fact is named " unknown : good + 0 " of " NR " hold; not this: " bad
      exit !(NR > 0 && !unknown && good >= (least == "all" ? NR : least))
    }'
}

# plant FILE OLD NEW: prints the file with NEW for OLD, which must be on exactly one line.
plant() {
  OLD=$2 NEW=$3 awk '
    (at = index($0, ENVIRON["OLD"])) {
      $0 = substr($0, 1, at - 1) ENVIRON["NEW"] substr($0, at + length(ENVIRON["OLD"]))
      edits++
    }
    { print }
    END { exit edits != 1 }' "$1" || die "not exactly one line of $1 holds: $2"
}
