# One reasoning step.
string word          # As it is shown.
Span span
string type          # Such as "name", "color", "demonstrative" or "relation".
string meaning       # Its concept, in terms that are the same for every language.
uint32[] landmarks   # The indices of the phrases that it is relative to.
bool negated
string perspective   # Whose left and right: "unstated", "speaker" or "robot".
float64[<=1] amount  # A rank, or a distance in unit.
string unit          # "metre", "cell" or "object" for a distance, "marking" for a label's number or code; or empty.

# Reserved: not filled or read.
Hypothesis[] alternatives  # Other concepts that the word may stand for.
Extra[] extras
