# A node of the scene graph. Each distribution is sorted, likeliest first; an empty one means unknown.
string id
Hypothesis[] names
string[] aliases
Hypothesis[] colors
Hypothesis[] shapes
Hypothesis[] sizes               # Over "small", "medium" and "large".
geometry_msgs/Pose pose          # Of its centre.
bool has_orientation             # If false, the orientation is the identity.
geometry_msgs/Vector3[<=1] size  # Its box along its own axes.
bool held
bool[<=1] container
builtin_interfaces/Time last_seen

string source   # Reserved: not filled or read.
Extra[] extras  # Its attributes.
