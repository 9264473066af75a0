# shellcheck shell=sh disable=SC2154 # run.sh sets work, project and outside
# make judge DATA= runs or names every input in a folder, and tells bad data from a bad solution.
copy_project
answer_quickly

# data_gets STATUS TEXT INPUT ANSWER [INPUT ANSWER...]: on a folder with the game under those names.
data_gets() {
  wanted=$1 text=$2
  shift 2
  rm -rf "$outside/data"
  while [ $# -gt 0 ]; do
    mkdir -p "$(dirname "$outside/data/$1")" "$(dirname "$outside/data/$2")"
    ${save_input:-cat} <"$game.in" >"$outside/data/$1"
    ${save_answer:-cat} <"$game.ans" >"$outside/data/$2"
    shift 2
  done
  (cd "$outside/data" && eval "${and_then:-}")
  ends "$wanted" "$text" run judge PROBLEM=gsnake SOL=build/tools/gsnake DATA="$outside/data"
}
check 'pairs as people name them' data_gets 0 '9 passed, 0 failed' 'set 1/a.in' 'set 1/a.ans' b.in b.out \
  sample_ts1_input.txt sample_ts1_output.txt snake_in_small.txt snake_out_small.txt in1.txt out1.txt \
  input/input00.txt output/output00.txt in/1.txt out/1.txt C.IN C.OUT bigInput bigOutput \
  main.cpp notes.txt ._b.in .git/x
check 'an input with no answer' data_gets 2 '1 passed, 4 failed' a.in a.ans b.in c.ans input2.txt d.txt \
  input/2.txt e.txt in/3 f.txt
check 'no input at all' data_gets 2 'no .in file' main.cpp notes.txt

# beside_pairs COMMANDS STATUS TEXT...: in a folder of two pairs, after these commands have run there.
beside_pairs() {
  and_then=$1
  data_gets "$2" "$3" a.in a.ans z/z.in z/z.ans && shift 3 && also_said "$@"
}
check 'links that loop' beside_pairs 'ln -s . here; ln -s ../.. z/up; ln -s self self' 0 '2 passed, 0 failed' \
  data/here data/z/up data/self
check 'a link to a folder is followed' beside_pairs 'ln -s z link' 0 '3 passed, 0 failed'
check 'a link to nothing' beside_pairs 'ln -s gone b.in; cp a.ans b.ans' 2 '2 passed, 1 failed' 'b.in: No such file'
check 'a pipe for an input' beside_pairs 'mkfifo b.in' 2 '2 passed, 1 failed' 'not an ordinary file'
check 'what might be an input is named' beside_pairs 'cp a.in 7.txt; cp a.in .b.in; cp -R z .old' 0 \
  '2 passed, 0 failed' 7.txt .b.in .old

# saved_as INPUT_FILTER ANSWER_FILTER STATUS TEXT
saved_as() {
  save_input=$1 save_answer=$2
  data_gets "$3" "$4" a.in a.ans
}
on_windows() { printf '\357\273\277' && awk '{ printf "%s\r\n", $0 }' && printf '\032'; }
as_utf16() { printf '\377\376' && tr ' ' '\0'; }
check 'files saved on Windows' saved_as on_windows on_windows 0 '1 passed'
with_cr() { tr '\n' '\r'; }
lines_end_in_cr() { game=tests/gsnake/cases/turns-left-unread-after-death && saved_as with_cr with_cr 0 '1 passed'; }
check 'lines that end in CR' lines_end_in_cr
check 'turns in lower case' saved_as 'tr LR lr' cat 0 '1 passed'
check 'an input in UTF-16' saved_as as_utf16 cat 2 'line 1: expected ASCII text'
check 'an answer in UTF-16' saved_as cat as_utf16 2 'a.ans is not plain text'
check 'an empty answer' saved_as cat true 2 'a.ans is empty'
check 'an input cut short' saved_as 'head -n 4' cat 2 'found the end of the input'

# The plain solution plays the turns as they come, and so matches this answer.
turns_out_of_order() { echo '1 2 9 9 5 L 4 R'; }
plain_answer() { turns_out_of_order | build/tools/gsnake-plain; }
check 'bad data that the solution matches' saved_as turns_out_of_order plain_answer 2 'expected a second after 5'
fails "the other problem's data" 'this is an input for PROBLEM=gsnake' judge PROBLEM=engel DATA="$game.in" CFLAGS=-O0
fails "the other problem's replay" 'this is an input for PROBLEM=engel' replay IN=tests/engel/cases/sample.in

# ---- The system's own reason ----

# denied TEXT ARGUMENT...: the judge says so, where it may not open `shut` or write in `fixed`. Root
# may do anything, except as a stranger in a namespace of its own, where make does not run.
denied() {
  text=$1 stranger=
  shift
  [ "$(id -u)" != 0 ] || stranger='unshare -U'
  cd "$project" && mkdir -p fixed shut && chmod 555 fixed && touch shut.c && chmod 0 shut shut.c || return
  PATH=$PWD/shut:$PATH work=.
  # shellcheck disable=SC2086 # a command and its option
  ends 2 "$text" $stranger build/tools/judge "$@" PROBLEM=gsnake
  status=$?
  chmod 755 shut shut.c && never_said 'test set' score: && return $status
}
if [ "$(id -u)" != 0 ] || unshare -U true 2>/dev/null; then
  check 'a folder that cannot be made' denied 'fixed/new: Permission denied' data OUT=fixed/new
  check 'a folder that cannot be written' denied 'fixed: Permission denied' data OUT=fixed
  check 'a folder that cannot be searched' denied 'shut/a.c: Permission denied' judge SOL=shut/a.c
  check 'a solution that cannot be read' denied 'shut.c: Permission denied' judge SOL=shut.c
  without_compiler() { export CC=no-such-cc && denied 'cannot find no-such-cc' judge; }
  check 'a missing compiler, and such a folder in PATH' without_compiler
else
  skip 'what is not permitted' 'root, with no unshare'
fi

# ---- No room to write ----

# The limit is in blocks of 512 or 1024 bytes, as the shell has it. The output is over 1 MB.
short_of_room() {
  build/tools/generate engel stack-most-queries 1 50000 >"$outside/big.in"
  build/tools/engel <"$outside/big.in" >"$outside/big.ans"
  ulimit -f 900 && ends 2 'stdout: File too large' run judge PROBLEM=engel DATA="$outside/big.in" CFLAGS=-O0 &&
    never_said 'bad data' crash 'wrong answer'
}
check 'output that cannot be written is no verdict' short_of_room

# on_small_disk KILOBYTES FOLDER SCRIPT: runs it in the project, with a file system that small there.
on_small_disk() (
  mkdir -p "$project/$2" && cd "$project" && MAKE="$MAKE -s" unshare -rm sh -c \
    "cp -pR $2 kept && mount -t tmpfs -o size=$1k none $2 && cp -pR kept/. $2 && rm -r kept && $3"
)
# shellcheck disable=SC2016 # the inner shell expands these
if unshare -rm mount -t tmpfs none "$work" 2>/dev/null; then
  check 'make judge on a full disk' ends 2 'the disk is full' on_small_disk 2000 build '$MAKE judge PROBLEM=gsnake CFLAGS=-O0'
  check 'make data on a full disk' ends 0 ' 0 failed' on_small_disk 3000 small \
    '$MAKE data PROBLEM=gsnake OUT=small 2>&1 | grep "the disk is full" && ! ls -AR small | grep -F .part &&
    $MAKE judge PROBLEM=gsnake SOL=build/tools/gsnake DATA=small'
else
  skip 'make judge and make data on a full disk' 'unshare cannot mount a small file system'
fi
