# shellcheck shell=sh disable=SC2034 # the scripts that include this use its variables
# How run.sh, lint.sh and fuzz.sh begin. They run from the top of the project, through make.
set -u
export LC_ALL=C
: "${CC:=cc}" "${MAKE:=make}"

helpers=tests/suites/helpers work=build/work.$$
mkdir -p "$work" || exit
trap 'rm -rf "$work"' EXIT
trap 'exit 130' HUP INT PIPE TERM

die() {
  printf '%s\n' "$*" >&2
  exit 2
}
