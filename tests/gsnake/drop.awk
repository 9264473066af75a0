# Prints a generated input without `count` games or turns (`unit`), from number `from` on, counting
# from 0. One game, and one turn of each game, always stay. Fails if `from` is past the end.
function doomed(item) { return item >= from && item < from + count }

NF == 3 { games++; board[games] = $2 " " $3; first[games] = turns + 0 }
NF == 2 { turn[turns++] = $0 }

END {
  if (from >= (unit == "game" ? games : turns)) exit 1
  first[games + 1] = turns
  for (game = 1; game <= games; game++)
    if (unit != "game" || !doomed(game - 1) || (game == games && !kept)) keep[++kept] = game
  print kept
  for (i = 1; i <= kept; i++) {
    game = keep[i]
    left = 0
    for (t = first[game]; t < first[game + 1]; t++)
      if (unit != "turn" || !doomed(t) || (t + 1 == first[game + 1] && !left)) line[++left] = turn[t]
    print left, board[game]
    for (t = 1; t <= left; t++) print line[t]
  }
}
