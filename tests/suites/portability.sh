# shellcheck shell=sh disable=SC2154 # run.sh sets work
# Each file alone, built as judges build it, with no warning, and right in 256 KB of stack.
judge=$work/judge
mkdir "$judge"
cp gsnake.c engel.c "$helpers/engel_stranger.c" "$judge"
grep '^void ' engel.h >"$judge/engel.h"
{
  echo 3003
  for shape in straddle repeats; do build/tools/generate gsnake $shape 1 1500 | sed 1d; done
  for shape in stairs chase weave; do build/tools/generate gsnake $shape 1 1 | sed 1d; done
} >"$judge/gsnake.in"
labelled drain 1 40000 >"$judge/engel.in"
build/tools/gsnake-plain <"$judge/gsnake.in" >"$judge/gsnake.ans"
build/tools/engel-plain <"$judge/engel.in" >"$judge/engel.ans"

# works_with COMPILER_AND_OPTIONS RUNNER: a runner of `none` only compiles.
works_with() {
  $1 -Wall -Wextra -Werror -I"$judge" -o "$judge/gsnake" "$judge/gsnake.c" -lm &
  $1 -Wall -Wextra -Werror -I"$judge" -o "$judge/engel" "$judge/engel_stranger.c" "$judge/engel.c" -lm &&
    wait $! || return
  [ "$2" != none ] || return 0
  # shellcheck disable=SC3045 # not POSIX, but every shell has it
  ulimit -s 256 || return
  for problem in gsnake engel; do
    answers "$2 $judge/$problem" "$judge/$problem.in" "$judge/$problem.ans" || return
  done
}

# try COMPILER_AND_OPTIONS [RUNNER]
try() {
  set -- "$1" "${2:-env}"
  for tool in "${1%% *}" "${2%% *}"; do
    [ "$tool" = none ] || command -v "$tool" >/dev/null || {
      skip "$1 under $2" "no $tool"
      return
    }
  done
  check "$1 under $2" works_with "$1" "$2"
}

for compiler in gcc clang; do
  for standard in c99 c11 c17 c2x; do
    for level in -O0 -O2 '-O3 -march=native'; do try "$compiler -std=$standard -pedantic $level"; done
  done
  try "$compiler -std=gnu99 -O1"
  try "$compiler -std=gnu11 -O2 -static -DONLINE_JUDGE -DBOJ -DEVAL"
  try "$compiler -std=gnu17 -Os"
done
printf '#include <bits/stdc++.h>\nusing namespace std;\n' >"$judge/template.h"
for compiler in g++ clang++; do
  try "$compiler -x c++ -std=c++20 -O2 -include template.h"
  for standard in c++17 c++20; do
    for level in -O0 '-O2 -static' '-O3 -march=native'; do try "$compiler -x c++ -std=$standard $level"; done
  done
done
for compiler in x86_64-linux-gnu-gcc 'x86_64-linux-gnu-gcc -mavx' 'clang --target=x86_64-linux-gnu'; do
  try "$compiler -O2 -static -masm=intel" 'qemu-x86_64 -s 256K -cpu max'
done
for level in -O0 -O2; do
  try "x86_64-linux-gnu-gcc $level -static" 'qemu-x86_64 -s 256K -cpu qemu64'
  try "i686-linux-gnu-gcc $level -static" 'qemu-i386 -s 256K'
  try "i686-linux-gnu-gcc $level -static -msse2" 'qemu-i386 -s 256K'
  try "aarch64-linux-gnu-gcc $level -static" 'qemu-aarch64 -s 256K'
  try "x86_64-w64-mingw32-gcc $level -std=c99" none
  try "x86_64-w64-mingw32-gcc $level" none
done

# ---- The judge ----

# with TOOL NAME COMMAND...: a check that is skipped without the tool.
with() {
  tool=$1
  shift
  if command -v "$tool" >/dev/null; then check "$@"; else skip "$1" "no $tool"; fi
}

# in_fresh_copy COMMAND...: runs it in a copy of the project where nothing has been built.
in_fresh_copy() { copy_project && rm -r "$project/build" && cd "$project" && "$@"; }

with zig 'the judge compiles for macOS' \
  in_fresh_copy "$MAKE" -s build/tools/judge CC='zig cc -target aarch64-macos -Werror'

with_only_busybox() {
  mkdir "$work/bin" && busybox --install -s "$work/bin" || return
  for program in "$MAKE" musl-gcc x86_64-linux-gnu-gcc as ld nm; do
    ln -sf "$(command -v "$program")" "$work/bin" || return
  done
  set -- env PATH="$PWD/$work/bin" make -s CC=musl-gcc SHELL="$PWD/$work/bin/sh"
  in_fresh_copy "$@" replay IN=tests/gsnake/cases/head-enters-tail-cell.in | grep 'Final length: 8' &&
    in_fresh_copy "$@" judge PROBLEM=engel SUBTASK=1 | grep 'score: 15/15'
}
with busybox 'the commands work with BusyBox and musl' with_only_busybox

# same_data COMPILER_AND_OPTIONS: a judge built with it writes the very same test sets.
same_data() {
  for problem in gsnake engel; do
    [ -d "$work/$problem" ] || "$MAKE" -s data PROBLEM=$problem OUT="$work/$problem" || return
    (in_fresh_copy "$MAKE" -s data PROBLEM=$problem OUT=data CC="$1") &&
      diff -r "$work/$problem" "$project/data" || return
  done
}
with clang 'the test sets are the same from clang' same_data clang
with i686-linux-gnu-gcc 'the test sets are the same in 32 bits' same_data 'i686-linux-gnu-gcc -static'
