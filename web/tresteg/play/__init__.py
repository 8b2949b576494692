"""One sitting: seats, chance, undo, selection and help."""
