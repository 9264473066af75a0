# shellcheck shell=sh disable=SC2154 # run.sh sets work
# gsnake.c against the stored cases and the plain solution.
build_both
generate() { build/tools/generate gsnake "$@"; }
reference=build/tools/gsnake-plain

check_cases gsnake ours "$work/gsnake"
check_cases gsnake plain $reference
check 'every very small game' agrees "$work/gsnake" $reference generate every 5 8
check 'games across block edges' agrees "$work/gsnake" $reference generate straddle 1 100000
check 'small games' agrees "$work/gsnake" $reference generate small 1 30000
check 'repeating games' agrees "$work/gsnake" $reference generate repeats 1 30000
check 'games with traps' agrees "$work/gsnake" $reference generate traps 1 300
check 'sparse games' agrees "$work/gsnake" $reference generate sparse 1 30
for shape in $(generate shapes); do
  check "two games of shape $shape" agrees "$work/gsnake" $reference generate "$shape" 1 2
done
plant tests/gsnake/plain.c 'const int end = ' 'const int end = 2000 + ' >"$work/overtime.c"
build overtime -fno-sanitize=all "$work/overtime.c"
check 'one lap after the last turn is late enough' agrees $reference "$work/overtime" generate small 2 3000

# down_columns COLUMNS: a game that goes down each of ten columns, so its cells are evenly spaced.
down_columns() {
  echo "1 21 100000 $1"
  for lap in 0 1 2 3 4 5 6 7 8 9; do echo "$((lap * 99999 + 1)) R $((lap * 99999 + 99999)) L"; done
  echo 1000000 R
}
{
  echo 'static long steps;'
  plant tests/gsnake/plain.c 'slot = (slot + 1)' 'if (++steps > 10000000) abort(); else slot = (slot + 1)'
} >"$work/counted.c"
build counted -fno-sanitize=all "$work/counted.c"
for columns in 46368 65536; do
  check "the plain hash scatters a board $columns wide" agrees "$work/gsnake" "$work/counted" down_columns $columns
done

build gsnake-work -fno-sanitize=all "$helpers/gsnake_work.c"
check 'laps are skipped' work_is gsnake 'seconds > 990000 && runs < 10' generate ring 1 10
check 'the hashes are left alone away from the trail' \
  work_is gsnake 'runs > 100000 && marked_strips < runs / 10' generate stairs 1 2

steering_gives() {
  generate straddle 1 2000 | build/tools/gsnake_describe | facts_hold "$@"
}
check 'steered snakes live long' steering_gives 600 'seconds > 200'
check 'steered snakes cross their trail' steering_gives 600 'crossings > 0'
check 'steered snakes enter the cell that the tail leaves' steering_gives 200 'tail_entries > 0'
