# What one word, or several that are listed together, does in a request.
Span span
string part        # "core", "aside", "look", "variety", "when" or "other".
bool is_used       # Whether a clause or a step stands for it.
float64 harmless   # The probability that passing over it leaves the request as it was meant.
float64 demanding  # The probability that it sets a time, a condition or another demand.
