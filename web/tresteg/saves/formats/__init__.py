"""How each thing is written as text or bytes, and read again."""
