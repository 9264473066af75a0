#!/bin/sh
# make lint: format, static analysis and strict warnings, for all code.
. tests/suites/helpers/common.sh
set -e
flags='-std=c11 -D_XOPEN_SOURCE=700 -I.'
warnings='-Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wcast-qual -Wundef
  -Wstrict-prototypes -Wmissing-prototypes -Wwrite-strings -Wvla -Werror'

clang-format --dry-run --Werror ./*.[ch] tests/*.c tests/*/*.[ch] tests/*/*/*.[ch]
shellcheck -x .ci/run tests/*/*.sh tests/*/*/*.sh
for file in ./*.c tests/*.c tests/*/*.c tests/*/*/*.c; do
  # shellcheck disable=SC2086 # lists of options
  $CC $flags $warnings -O2 -c -o "$work/lint.o" "$file"
  # shellcheck disable=SC2086
  clang-tidy --quiet "$file" -- $flags 2>"$work/stderr" || die "$(cat "$work/stderr")"
done
echo "lint: clean"
