# shellcheck shell=sh disable=SC2154 # run.sh sets work, project and outside
# The judge takes C++20, Python, Java and programs already built.
copy_project
trials=tests/suites/trials

# judged STATUS NAME TEXT FILE [OPTION]
judged() {
  check "$2" ends "$1" "$3" run judge PROBLEM=gsnake DATA=tests/gsnake/cases/head-enters-tail-cell.in \
    SOL="$4" "${5:-SEED=1}"
}

{ echo '#include <set>' && cat tests/gsnake/plain.c &&
  echo 'bool is_new = std::set<int>().contains(0);'; } >"$outside/new.cpp"
judged 0 'C++20' '1 passed' "$outside/new.cpp"
judged 2 'an older C++ on request' 'compile error' "$outside/new.cpp" CXXFLAGS=-std=c++17
echo 'int main() { char *volatile cells = new char[1ULL << 46]; return !cells; }' >"$outside/greedy.cpp"
judged 2 'C++ that is refused memory' 'out of memory' "$outside/greedy.cpp"

cp build/tools/gsnake "$outside/built"
judged 0 'a program already built' '1 passed' "$outside/built"
judged 2 'a program cannot be sanitized' 'with SANITIZE=1, SOL must be C' "$outside/built" SANITIZE=1
judged 2 'a file of no known kind' 'SOL must be' README.md
judged 2 'a missing interpreter' 'cannot find no-such-python' $trials/right.py PYTHON=no-such-python
fails 'Python for Engel' 'SOL must be C' judge PROBLEM=engel SOL=$trials/right.py

if command -v python3 >/dev/null; then
  passes 'Python' 'score: 13/13' judge PROBLEM=gsnake SUBTASK=1 SOL=$trials/right.py
  echo 'print "old"' >"$outside/old.py"
  judged 2 'Python that does not parse' 'compile error' "$outside/old.py"
  echo 'raise ValueError("the reason")' >"$outside/raises.py"
  judged 2 'a Python exception' 'ValueError: the reason' "$outside/raises.py"
else
  skip 'Python' 'no python3'
fi

if command -v javac >/dev/null; then
  passes 'Java' 'score: 13/13' judge PROBLEM=gsnake SUBTASK=1 SOL=$trials/D.java
  { printf '\357\273\277package contest.round\303\251;\n' && sed 's/class Main/class Snake/' $trials/D.java &&
    echo 'class Helper { public static void main(String[] none) {} }'; } >"$outside/my snake.java"
  judged 0 'Java in a package, with two mains' '1 passed' "$outside/my snake.java"
  { sed 's/public class Main/class Hidden/' $trials/D.java && echo 'class Helper {}'; } >"$outside/A.java"
  judged 0 'Java with no public class' '1 passed' "$outside/A.java"
  sed 's/Scanner in = /for (int i = 0; i < 3000; i++) Arrays.fill(new long[99999], i); &/' $trials/D.java \
    >"$outside/Litter.java"
  judged 0 'Java that makes garbage' '1 passed' "$outside/Litter.java" MEMORY=128
  sed 's/Scanner in = /Arrays.fill(new long[99999999], 1); &/' $trials/D.java >"$outside/Greedy.java"
  judged 2 'Java that needs too much heap' 'out of memory' "$outside/Greedy.java" MEMORY=128
else
  skip 'Java' 'no javac'
fi
