# What the resolver wants said, on /dialogue_act. There is one for every utterance, and one for a failure.
std_msgs/Header header  # When the speech arrived, and the world frame.
string utterance_id     # Empty if it tells of a failure.
string command_id       # The command that it is about, if any.
uint64 scene_revision   # The revision that its ids belong to.
string language         # Empty means the configured one.
string kind             # Such as "confirm", "ask_which", "not_found" or "silence".
string action
string about            # The speaker's own words for the thing at issue, such as "red block".
Candidate[] candidates  # The objects at issue, best first.
Destination destination
Viewpoint[<=1] speaker
string[] object_ids     # The command's objects that are already settled.
Mention[] history       # Oldest first.

string person_id                     # Whom it is for, if that is known.
string text                          # Reserved: what the person said.
string role                          # Reserved: whether the theme or the destination is at issue.
string reason                        # A code for why it asks, declines or refuses; about then has the words at issue.
string[] focus                       # Reserved: the objects in focus, most salient first.
builtin_interfaces/Time valid_until  # Reserved: when a question lapses.
Extra[] extras                       # "inquiry": the question that it answers, such as "sight" or "count".
