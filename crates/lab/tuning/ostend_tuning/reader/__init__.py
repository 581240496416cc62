"""The reader that finds the commands in an utterance."""
