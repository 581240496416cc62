# What a detector knows of one object. Only id, name and pose.position need filling.
uint8 CONTAINER_UNKNOWN=0
uint8 CONTAINER_YES=1
uint8 CONTAINER_NO=2

string id                   # A repeated id replaces all that was known of the object.
string name                 # May be a phrase, such as "black clamp".
geometry_msgs/Pose pose     # Of its centre, in the array's frame.
geometry_msgs/Vector3 size  # Its box along its own axes; zero if unknown.
Hypothesis[] names          # Class labels with their scores; if there are any, they are used in place of name.
string[] aliases            # Other things that people call it.
string color                # A word, such as "dark blue".
std_msgs/ColorRGBA rgb      # sRGB from 0 to 1, used if color is empty; all zero if unknown, so black needs a = 1.
string shape                # A word, such as "cylinder".
bool held                   # Whether it is in the robot's gripper.
uint8 container             # Whether things can be put in it.

builtin_interfaces/Duration lifetime  # How long it is remembered without a new report; zero leaves that to the settings.

Extra[] extras  # Its attributes: free words by key, such as material "steel", owner "Anna" or sterile "false".
