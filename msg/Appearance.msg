# What a camera makes of one object.
std_msgs/ColorRGBA[] colors  # sRGB from 0 to 1. Each one's a is the share of the object that has it.
float32[] look               # What phrases are scored against: 768 weights and a bias, or empty.
