# A change to the scene, on /objects. Objects that it does not mention stay as they were, unless clear is set.
std_msgs/Header header  # The frame of the objects' poses; empty means the world, but a detector must name it. A zero stamp means now.
Object[] objects        # Those that are new or have changed.
string[] removed        # The ids of those that are gone.
bool clear              # Whether to forget every object first, so that this message is the whole scene.

# In the world frame, where this source knows them.
Surface[<=1] surface
Viewpoint[<=1] speaker  # Used when no head is tracked.
Viewpoint[<=1] robot

string source  # Tells apart several publishers. Ids are the source's own, and clear forgets only its objects.

# The key "kind" may say what sort of source it is: "exact" (the default), "detector" or "world_model".
Extra[] extras
