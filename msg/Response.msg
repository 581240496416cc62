# What the robot says and shows, on /response. There is one for every dialogue act.
std_msgs/Header header  # When the speech arrived, and the world frame.
string utterance_id     # Empty if it tells of a failure.
string text                        # Empty for silence.
string point_at_id                 # The object to point at, if any.
geometry_msgs/Point[<=1] point_at  # Its centre. This is for showing, never a grasp goal.
geometry_msgs/Point[<=1] gaze
string expression                  # Such as "neutral", "pleased" or "confused".

string command_id  # The command that it is about, if any.
string person_id   # Whom it is for, if that is known.

# Reserved: not filled.
string language
string kind      # That of the dialogue act.
string modality  # "speech", "pointing" or "both".
Extra[] extras
