# What kind of utterance a reading is, and what became of each of its words.
string kind          # "request", "prohibition", "stop", "yes", "no", "question", "statement" or "talk".
float64 doubt        # The probability that it is no request.
WordAccount[] words
Span[<=1] choice     # The "or" of a request that leaves the robot a choice.
bool is_unfinished   # Whether it breaks off.
bool is_verbless     # Whether its commands have no verb, so that they may answer a question.
string follow_up     # How it leans on the command before, such as "again"; or empty.
string inquiry       # What it asks to be told, such as "count"; or empty.
Extra[] facts        # The attributes that a statement gives the theme of its first clause.
string side          # Whose side it names, if it does nothing else: "speaker", "robot" or "unstated".
bool is_offhand      # Whether its yes may only show that the speaker is listening.
Meaning[] meanings
