# What tracking and sight know of one object of the scene graph.
string id
float64[<=1] existence                 # The probability that it is there, unless that is certain.
geometry_msgs/Point[<=1] former_place  # Where it lay before it was last moved.
float32[] look                         # As in Appearance.
