# One way to understand an utterance.
float64 score     # The log probability of its attachments.
float64 coverage  # The share of the words that matter which it makes use of.
Clause[] clauses
Phrase[] phrases  # Clauses and steps refer to these by index, and never in a cycle.
Span[] guesses    # Words taken for others that sound like them, where the speaker may have meant what was heard.

# Reserved: not filled or read.
Token[] tokens
Extra[] extras
