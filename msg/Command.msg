# Something that may be executed or, with the action "cancel", a withdrawal, on /command.
std_msgs/Header header  # When the speech arrived, and the world frame.
string command_id       # The same as its referent's.
string action
Target[] targets        # None for "go forward".
Destination destination
Frame[] frames
string[] cancels                     # The commands to abandon. With the action "cancel", empty means all.
builtin_interfaces/Time valid_until  # It must not be started after this time.

# Reserved: not filled.
string utterance_id
string text
string person_id
string modality  # "speech", "pointing" or "both".
float64 confidence
Extra[] extras
