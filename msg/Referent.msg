# The object that the speaker means, on /referent: one per command, or one for an utterance that has none.
string RESOLVED="resolved"          # Every object of the command is known well enough to act.
string AMBIGUOUS="ambiguous"        # A question was asked.
string NOT_FOUND="not_found"        # A named target or landmark is not there.
string CANCELLED="cancelled"        # The person withdrew something.
string NO_REFERENCE="no_reference"  # Noise, chat, a prohibition, or a command that names no object.

std_msgs/Header header  # When the speech arrived, and the world frame.
string command_id       # Unique across restarts; empty if the utterance has no command.
string status           # One of the constants above.
string action           # Such as "pick"; merely indicating a thing is "select".

string object_id         # Empty unless resolved.
geometry_msgs/Pose pose  # Of its centre; NaN unless resolved.
Target[] targets         # Empty unless resolved. The first is the object above; a plural has more.

# The best guesses, whatever the status. Do not act on them.
float64 confidence      # The probability that the best guess is right.
Candidate[] candidates  # Best first.
Destination destination
Frame[] frames
StepTrace[] steps
Ray[<=1] ray            # Where the speaker pointed.

string[] cancels                     # The commands that the utterance withdraws. If "cancelled" names none, see /command.
builtin_interfaces/Time valid_until  # It must not be acted on after this time.

string utterance_id
string text
uint32 index  # Its place among the utterance's referents, from zero.
uint32 count  # How many referents the utterance has.

string person_id  # Who asked; empty if people have no ids, or if that is not known.
string language   # Reserved: not filled.
string reason     # Why it is not resolved: a code, a colon and a sentence.
# "ignored", once for each word that was passed over.
# "pointed_at", once for each gesture: the id of the object that it was aimed at, or nothing.
Extra[] extras
