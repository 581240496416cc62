# What tracking adds to one SceneGraph, on /scene_details. A graph with nothing of the kind has none.
std_msgs/Header header   # The graph's.
uint64 revision          # The graph's.
ObjectDetails[] objects  # Those that have any.
string[] silent_sources  # The sources that have stopped. The main one has an empty name.
