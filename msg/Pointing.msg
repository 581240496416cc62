# Gestures, also while in progress, on /pointing.
std_msgs/Header header  # Every pose up to this stamp has been looked at.
Gesture[] gestures      # Those that are new or have changed.

string person_id  # Whose they are, as in Body.
Extra[] extras    # Reserved: not filled or read.
