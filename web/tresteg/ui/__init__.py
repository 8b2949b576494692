"""What every screen is built from: the screen itself, its effects, the world and shared parts."""
