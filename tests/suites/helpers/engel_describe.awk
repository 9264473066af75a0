# Prints NAME=VALUE facts about an Engel input, by code that the judge does not share.
NR == 1 { calls = $1; legal = 1; at_end = 1; moves = 0; next }
NR <= 8 { board = board $0 "/"; next }

{
  count[$1]++
  if ($1 == "C") moves--
  if ($0 !~ /^(A [0-9]+ [LRlr]|[CQ] [0-9]+)$/ || $2 > moves) legal = 0
  if ($2 != moves) at_end = 0
  if ($1 == "A") moves++
}

END {
  if (NR - 8 != calls || board != "C J/B - - K/A D L/- E -/I F M/H - - N/G O/") legal = 0
  printf "legal=%d calls=%d at_end=%d ", legal, calls, at_end
  printf "adds=%d cancels=%d queries=%d\n", count["A"], count["C"], count["Q"]
}
