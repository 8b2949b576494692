"""The app and its runtime, which turns events into messages, performs effects and draws."""
