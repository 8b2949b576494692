"""The teacher's pages, loaded when the gate is first opened."""
