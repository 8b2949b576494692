"""Speed and size, each beside its baseline in the same run: `./dev bench`."""
