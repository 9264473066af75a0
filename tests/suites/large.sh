# shellcheck shell=sh disable=SC2154 # run.sh sets work
# Many more games, full-size inputs, and inputs at ten times the size and at the stated limits.
build_both
build invariants "$helpers/engel_invariants.c"
generate() { build/tools/generate gsnake "$@"; }
reference=build/tools/gsnake-plain

check 'every small game' agrees "$work/gsnake" $reference generate every 6 10
for shape in straddle small repeats; do
  check "300000 games of shape $shape" agrees "$work/gsnake" $reference generate $shape 7 300000
done
for shape in $(generate shapes); do
  check "gsnake shape $shape" agrees "$work/gsnake" $reference generate "$shape" 7 10
  check "gsnake shape $shape at 10x" agrees "$work/gsnake" $reference generate "$shape" 7 1 10
done

check 'gsnake at every limit' agrees "$work/gsnake" $reference generate limits 7 2
check 'a game of ten times the size' agrees "$work/gsnake" $reference generate limits 7 1 10

tiny_after_huge() {
  echo 200001
  generate stairs 1 1 10 | sed 1d
  generate tiny 1 200000 | sed 1d
}
check 'tiny games after a huge one' agrees "$work/gsnake" $reference tiny_after_huge

most_turns() {
  awk 'BEGIN { print 1; print 10000000, 999999, 1000000
               for (i = 1; i <= 10000000; i++) print i, (i % 2 ? "R" : "L") }'
}
check 'the most turns' agrees "$work/gsnake" $reference most_turns

generate() { build/tools/generate engel "$@"; }

tree_fits() { tree_has 1000 'most_bytes < 1000000' "$@"; }
for shape in $(generate shapes); do
  check "engel shape $shape" \
    agrees "$work/engel" build/tools/engel-plain labelled "$shape" 7 200000
  check "engel invariants on shape $shape" tree_fits generate "$shape" 7 200000
done

# only_adds POSITION, in awk, of add number i
only_adds() {
  awk 'BEGIN { print 200000, "CJB--KADL-E-IFMH--NGO"
               for (i = 0; i < 200000; i++) print "A", int('"$1"'), "L" }'
}
for position in 0 i 'i / 2' 'i / 64'; do
  check "engel memory with every add at $position" tree_fits only_adds "$position"
done
check 'engel at 10x' agrees "$work/engel" build/tools/engel-plain generate grow 7 2000000
check 'the most operations' agrees "$work/engel" build/tools/engel-plain generate hover 7 20000000
