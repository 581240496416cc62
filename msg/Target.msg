# An object that may be acted on.
string id
geometry_msgs/Pose pose  # Of its centre.
bool has_orientation     # If false, the orientation is the identity.

string name                 # Its likeliest label.
geometry_msgs/Vector3 size  # Its box along its own axes; zero if unknown.
Extra[] extras              # Reserved: not filled.
