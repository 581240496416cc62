# Something that may be executed or, with the action "cancel", a withdrawal, on /command.
std_msgs/Header header  # When the speech arrived, and the world frame.
string command_id       # The same as its referent's.
string action
Target[] targets        # None for "go forward".
Destination destination
Frame[] frames
string[] cancels                     # The commands to abandon. With the action "cancel", empty means all.
builtin_interfaces/Time valid_until  # It must not be started after this time.

string utterance_id  # The utterance that sent it, which may be the answer to a question.
string text          # Its words.
string person_id     # Who asked; empty if people have no ids, or if that is not known.
string modality      # Reserved: not filled.
float64 confidence   # The probability that it is what was meant.
Extra[] extras       # Reserved: not filled.
