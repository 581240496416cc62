# One word of an Utterance.
string text
builtin_interfaces/Time start  # If this or end is zero, its time is estimated.
builtin_interfaces/Time end
float64 confidence 1.0         # The probability that it was heard rightly. Zero means unknown.
