# The objects that can be talked about, on /scene_graph.
# Relations depend on the viewpoint, so their reader computes them.
std_msgs/Header header  # When it last changed, and the world frame.
uint64 revision         # Grows with every change.
SceneObject[] objects   # In order of id.
Surface[<=1] surface
Viewpoint[<=1] speaker  # Used when no head is tracked.
Viewpoint[<=1] robot
# When localisation last jumped. Gestures from before then no longer fit the scene.
builtin_interfaces/Time[<=1] jumped_at

Extra[] extras  # The key "details" says that a SceneDetails with the same stamp and revision belongs to it.
