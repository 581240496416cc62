# What one frame shows of a pointing arm, on /forearm.
std_msgs/Header header  # The frame's time, and the world frame.
bool raised             # If false, the points mean nothing.
geometry_msgs/Point forearm    # Its middle.
geometry_msgs/Point fingertip
