# shellcheck shell=sh disable=SC2154 # run.sh sets work, project and outside
# The judge takes C++20, Python, Java and programs already built.
copy_project

# judged STATUS NAME TEXT FILE [OPTION]: on one game, whose answer is "Case #1: 8".
judged() {
  check "$2" ends "$1" "$3" run judge PROBLEM=gsnake DATA=tests/gsnake/cases/head-enters-tail-cell.in \
    SOL="$4" "${5:-SEED=1}"
}

# stand_in TOOL COMMANDS: for the rest of this check, the tool is a script that does this.
stand_in() {
  mkdir -p "$work/only-$1" && printf '#!/bin/sh\n%s\n' "$2" >"$work/only-$1/$1" && chmod +x "$work/only-$1/$1" &&
    PATH=$PWD/$work/only-$1:$PATH
}

{ echo '#include <set>' && cat tests/gsnake/plain.c &&
  echo 'bool is_new = std::set<int>().contains(0);'; } >"$outside/new.cpp"
judged 0 'C++20' '1 passed' "$outside/new.cpp"
judged 2 'an older C++ on request' 'compile error' "$outside/new.cpp" CXXFLAGS=-std=c++17
without_gpp() {
  stand_in g++ 'exit 127' && unset CXX && run judge PROBLEM=gsnake DATA=tests/gsnake/cases SOL="$outside/new.cpp"
}
check 'C++ with no g++' without_gpp
echo 'int main() { char *volatile cells = new char[1ULL << 46]; return !cells; }' >"$outside/greedy.cpp"
judged 2 'C++ that is refused memory' 'out of memory' "$outside/greedy.cpp"
printf '#include <algorithm>\nint main() { int *cells = new int[2](); std::sort(cells, cells + 4); }\n' >"$outside/sort.cpp"
judged 2 'C++ with a fault inside a header' 'sort.cpp:2: heap-buffer-overflow' "$outside/sort.cpp"
plant tests/engel/plain.c 'root = without_move(root, K)' 'std::vector<int>().at(K)' >"$outside/at.cpp"
fails 'C++ with an exception' "at.cpp:$(sed -n '/^void cancel_move/=' "$outside/at.cpp"): an exception was thrown" \
  judge PROBLEM=engel SOL="$outside/at.cpp" DATA=tests/engel/cases/sample.in CXXFLAGS='-include vector'

cp build/tools/gsnake "$outside/built"
judged 0 'a program already built' '1 passed' "$outside/built"
judged 2 'a program cannot be sanitized' 'with SANITIZE=1, SOL must be C' "$outside/built" SANITIZE=1
judged 2 'a file of no known kind' 'SOL must be' README.md
echo 'print("Case #%s: 8" % input())' >"$outside/right.py"
judged 2 'a missing interpreter' 'cannot find no-such-python' "$outside/right.py" PYTHON=no-such-python
fails 'Python for Engel' 'SOL must be C' judge PROBLEM=engel SOL="$outside/right.py"

if command -v python3 >/dev/null; then
  judged 0 'Python' '1 passed' "$outside/right.py"
  { echo 'assert False' && cat "$outside/right.py"; } >"$outside/asserts.py"
  judged 0 'Python with flags' '1 passed' "$outside/asserts.py" 'PYTHON=python3 -O'
  echo 'print "old"' >"$outside/old.py"
  judged 2 'Python that does not parse' 'compile error' "$outside/old.py"
  echo 'raise ValueError("the reason")' >"$outside/raises.py"
  judged 2 'a Python exception' 'ValueError: the reason' "$outside/raises.py"
  judged 2 "a Python exception has the user's path" "\$HOME;/raises.py\", line 1" "$outside/raises.py"
  echo 'raise SystemExit(3)' >"$outside/queue.py"
  { echo 'import os, queue; assert __file__.endswith("/mine.py") and not os.listdir()' && cat "$outside/right.py"; } >"$outside/mine.py"
  judged 0 'Python beside a file named like a module' '1 passed' "$outside/mine.py"
  export SAVED="$outside/saved.py"
  echo 'import os; open(os.environ["SAVED"], "w").close(); os.execv(os.environ["SOLVER"], ["gsnake"])' >"$SAVED"
  passes 'Python that is saved while it is judged' ' 0 failed' judge PROBLEM=gsnake SOL="$SAVED" DATA=tests/gsnake/cases
else
  skip 'Python' 'no python3'
fi

# class DECLARATION [STATEMENTS]: prints a Java class whose main does this.
class() { echo "$1 { public static void main(String[] none) { ${2:-} } }"; }
answer='System.out.println("Case #" + new java.util.Scanner(System.in).nextInt() + ": 8");'
if command -v javac >/dev/null; then
  class 'public class Main' "$answer" >"$outside/D.java"
  judged 0 'Java under the letter of the problem' '1 passed' "$outside/D.java"
  { printf '\357\273\277package contest.round\303\251;\n' && class 'public class Snake' "$answer" &&
    class 'class Helper'; } >"$outside/my snake.java"
  judged 0 'Java in a package, with two mains' '1 passed' "$outside/my snake.java"
  { class 'class Hidden' "$answer" && echo 'class Helper {}'; } >"$outside/A.java"
  judged 0 'Java with no public class' '1 passed' "$outside/A.java"
  { class 'class Main' && class 'class Round' "$answer" && class 'class Z'; } >"$outside/Round.java"
  judged 0 'Java named like its file' '1 passed' "$outside/Round.java"
  { class 'class A' && class 'class Main' "$answer" && echo 'public class B { void b() { A.main(null); } }'; } \
    >"$outside/B.java"
  judged 0 'Java whose public class has no main' '1 passed' "$outside/B.java"
  { class 'class C' && class 'public class Main' "$answer"; } >"$outside/C.java"
  judged 0 'Java whose public class comes before its file' '1 passed' "$outside/C.java"
  { class 'class One' && class 'class Two'; } >"$outside/E.java"
  judged 2 'Java with no main to prefer' 'several classes have a main' "$outside/E.java"
  # starts_at CLASS SOURCE: an older java refuses such a main, so a stand-in says which class it gets.
  starts_at() {
    stand_in java "for last; do :; done; echo \"at \$last.\" >&2; exit 3" && echo "$2" >"$outside/H.java" &&
      ends 2 "at $1." run judge PROBLEM=gsnake DATA="$game.in" SOL="$outside/H.java"
  }
  check 'Java with a main of the new form' starts_at Main "public class Main { void main() {} } $(class 'class Generator')"
  check 'Java with two forms of main in one class' starts_at A 'class A { static void main() {} void main(String[] a) {} }'
  check 'Java prefers a classic main' starts_at B "class A { void main() {} } $(class 'class B')"
  class 'class F' "if (System.getProperty(\"ONLINE_JUDGE\") != null) $answer" >"$outside/F.java"
  judged 0 'Java knows that it is judged' '1 passed' "$outside/F.java"
  class 'class Litter' "for (int i = 0; i < 3000; i++) java.util.Arrays.fill(new long[99999], i); $answer" \
    >"$outside/Litter.java"
  judged 0 'Java that makes garbage' '1 passed' "$outside/Litter.java" MEMORY=128
  class 'class Greedy' 'java.util.Arrays.fill(new long[99999999], 1);' >"$outside/Greedy.java"
  judged 2 'Java that needs too much heap' 'out of memory' "$outside/Greedy.java" MEMORY=128
  class 'class Deep' 'new Thread(() -> System.out.println(new long[1 << 30].length)).start();' >"$outside/Deep.java"
  judged 2 'Java that runs out in a thread' 'out of memory' "$outside/Deep.java"
  # broken TOOL CAUSE
  broken() { stand_in "$1" 'echo "no runtime" >&2; exit 1' && no_verdict "$2" SOL="$outside/D.java"; }
  check 'Java with a javac that has no JDK' broken javac 'javac cannot build even a trivial program'
  check 'Java with a javap that fails' broken javap 'javap was killed or could not work'
  echo 'class {' >"$outside/G.java"
  judged 2 'Java that does not parse' 'compile error' "$outside/G.java"
  judged 2 "Java's errors have the user's path" "$outside/G.java:1: error" "$outside/G.java"
else
  skip 'Java' 'no javac'
fi
