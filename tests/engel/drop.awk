# Prints a generated input without `count` operations, from number `from` on, counting from 0.
# Positions are pulled back into the shorter list. Fails if `from` is past the end.
NR == 1 { total = $1; moves = 0; next }
NR <= 8 { board = board $0 "\n"; next }
NR - 9 >= from && NR - 9 < from + count { next }
$1 == "C" && moves == 0 { next }

{
  if ($1 == "C") moves--
  if ($2 > moves) $2 = moves
  if ($1 == "A") moves++
  line[++kept] = $0
}

END {
  if (from >= total || !kept) exit 1
  printf "%d\n%s", kept, board
  for (i = 1; i <= kept; i++) print line[i]
}
