# The planning scene of MoveIt's move_group. It is taken at its word, and an attached object is held.
# docs/sources.md has the steps.
/**:
  ros__parameters:
    topics:
      objects: /monitored_planning_scene
