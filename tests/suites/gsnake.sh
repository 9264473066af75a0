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
sed 's/const int end = /&2000 + /' tests/gsnake/plain.c >"$work/overtime.c"
build overtime "$work/overtime.c"
check 'one lap after the last turn is late enough' agrees $reference "$work/overtime" generate small 2 3000

build gsnake-work "$helpers/gsnake_work.c"
check 'laps are skipped' work_is gsnake 'seconds > 990000 && runs < 10' generate ring 1 10
check 'the hashes are left alone away from the trail' \
  work_is gsnake 'runs > 100000 && marked_strips < runs / 10' generate stairs 1 2

steering_gives() {
  generate straddle 1 2000 | build/tools/gsnake_describe | facts_hold "$@"
}
check 'steered snakes live long' steering_gives 600 'seconds > 200'
check 'steered snakes cross their trail' steering_gives 600 'crossings > 0'
check 'steered snakes enter the cell that the tail leaves' steering_gives 200 'tail_entries > 0'
