# What a recogniser heard, on /speech. Only text needs filling.
std_msgs/Header header  # Not read on /speech, where the time of arrival counts; in Readings, that time.
string text
builtin_interfaces/Time start  # When speaking began. If this or end is zero, both are estimated.
builtin_interfaces/Time end    # When speaking ended.
string language                # Such as "en"; empty means the configured one.
bool is_final true             # A partial transcript is ignored.
string id                      # The recogniser's name for it, if any. The same id and text within 10 s count once.

string person_id           # The id of the speaker, or of their voice or body, if known.
float64 confidence 1.0     # Not read; Ostend gives that of the least sure word.
Word[] words               # Those of the text, in order, if the recogniser knows their times or confidences.
Hypothesis[] alternatives  # Reserved: other transcripts.
Extra[] extras             # Reserved.
