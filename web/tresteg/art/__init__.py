"""SVG for dice, cards, pieces and the board, on screen and on paper."""
