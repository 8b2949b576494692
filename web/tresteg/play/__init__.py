"""One game at the table: who plays, what is picked up, undo and the computer."""
