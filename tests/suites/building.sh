# shellcheck shell=sh disable=SC2154 # run.sh and its helpers set the variables
# The judge builds and starts a solution as a real one would, and blames it only for its own faults.
copy_project

right 'ONLINE_JUDGE and -O2 are set, and EVAL is not' '
#if defined ONLINE_JUDGE && defined __OPTIMIZE__ && !defined EVAL
  solve();
#endif' CFLAGS=-Wall
right "the user's flags win" '
#if !defined ONLINE_JUDGE && !defined __OPTIMIZE__
  solve();
#endif' CFLAGS='-O0 -UONLINE_JUDGE'
right 'the maths library is linked' 'double cbrt(double); volatile double cells = 1000; if (cbrt(cells) > 9) solve();'
right 'flags with quotes' 'puts(ANSWER);' "CFLAGS=-DANSWER='\"Case #1: 8\"'"
wrong 'an error after many warnings' "$(awk 'BEGIN { while (i++ < 3000) print "#warning early" }')
  return the_mistake;" SEED=1 'compile error' the_mistake

# with_compiler SCRIPT STATEMENTS: the solution is right if it is built by this script.
with_compiler() { echo "$1" >"$project/cc.sh" && gets 0 "$2" 'CC=sh cc.sh' '1 passed'; }
check "C is not the compiler's own default" with_compiler "$CC -std=gnu99 \"\$@\"" 'if (__STDC_VERSION__ > 201100) solve();'
check 'C is C11 where there is no C17' with_compiler "case \$* in *gnu17*) exit 1 ;; esac; $CC \"\$@\"" \
  'if (__STDC_VERSION__ == 201112) solve();'

# broken_compiler SCRIPT CAUSE
broken_compiler() { echo "$1" >"$project/cc.sh" && no_verdict "$2" 'CC=sh cc.sh'; }
check 'a killed compiler' broken_compiler "kill -s KILL \$\$" 'was killed or could not work'
check 'a killed part of a compiler' broken_compiler \
  'echo "cc: fatal error: Killed signal terminated program cc1" >&2; exit 1' 'was killed or could not work'
check 'a compiler that builds nothing' broken_compiler 'echo "cannot execute cc1" >&2; exit 1' 'cannot execute cc1'
check 'a flag that the compiler lacks' no_verdict 'cannot build even a trivial program' CFLAGS=-fno-such-flag
check 'a library that the linker lacks' no_verdict 'cannot build even a trivial program' LDFLAGS=-lno-such-library
wrong 'a missing function' 'int missing(void); return missing();' SEED=1 'compile error'

check 'a solution may name its globals freely' engel_gets 0 'static Node *root;' \
  'static Node *root; int read, signal; void write(void) {} void fwrite(void) {}' CFLAGS=-w '1 passed'
check 'a left-over main' engel_gets 2 'static Node *root;' 'static Node *root; int main(void) {}' SEED=1 'compile error'
check 'a main for home use' engel_gets 0 'static Node *root;' 'static Node *root;
#ifndef EVAL
int main(void) {}
#endif
' SEED=1 '1 passed'

# ---- Starting ----

# cannot_start BYTES CAUSE
cannot_start() {
  printf '%b' "$1" >"$outside/mine.rs" && chmod +x "$outside/mine.rs" &&
    no_verdict 'could not be started' SOL="$outside/mine.rs" && also_said "$2"
}
check 'a source file that may be executed' cannot_start 'fn main() {}\n' 'not a program'
check 'a script with CRLF' cannot_start '#!/bin/sh\r\n' 'ends in CRLF'
check 'a script with no interpreter' cannot_start '#!/no/such/shell\n' 'interpreter'
