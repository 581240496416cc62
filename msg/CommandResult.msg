# The robot's report on a command, on /command_result.
std_msgs/Header header  # When it finished; a zero stamp means now.
string command_id
bool done               # True if it was carried out, false if it failed.

string reason   # Why it failed, in a few words that the robot will say: "it is out of reach".
Extra[] extras  # Reserved: not read.
