# Prints NAME=VALUE facts about a generated input. Shares are per cent, and adds and cancels are
# rounded. The tests use them to check that a generator makes what it is named for.
function share(part, whole) { return whole ? 100 * part / whole : 0 }

NR == 1 { calls = $1; legal = 1; moves = 0; next }
NR <= 8 { board = board $0 "/"; next }

{
  if ($1 == "C") moves--
  if ($0 !~ /^(A [0-9]+ [LRlr]|[CQ] [0-9]+)$/ || $2 > moves) legal = 0
  kind = $1 == "Q" ? "query" : "edit"
  count[$1]++; count[kind]++
  if ($2 == 0) { at_front[$1]++; at_front[kind]++ }
  if ($2 == moves) { at_end[$1]++; at_end[kind]++ }
  if ($2 == int(moves / 2)) in_middle[kind]++
  if (($2 + 1) % 16 <= 2) at_seam[kind]++
  if ($1 == "A") moves++
  if (count["A"] == NR - 8) opening_adds++
  if (moves > most_moves) most_moves = moves
}

END {
  if (NR - 8 != calls || board != "C J/B - - K/A D L/- E -/I F M/H - - N/G O/") legal = 0
  printf "legal=%d calls=%d moves=%d most_moves=%d ", legal, calls, moves, most_moves
  printf "opening_adds=%d ", opening_adds
  printf "adds=%.0f cancels=%.0f ", share(count["A"], calls), share(count["C"], calls)
  printf "adds_at_end=%f ", share(at_end["A"], count["A"])
  printf "cancels_at_front=%f ", share(at_front["C"], count["C"])
  printf "edits_at_front=%f ", share(at_front["edit"], count["edit"])
  printf "edits_at_end=%f ", share(at_end["edit"], count["edit"])
  printf "edits_in_middle=%f ", share(in_middle["edit"], count["edit"])
  printf "edits_at_seam=%f ", share(at_seam["edit"], count["edit"])
  printf "queries_at_end=%f\n", share(at_end["query"], count["query"])
}
