# zed_wrapper, with its default camera name and with object detection on. docs/sources.md has the steps.
/**:
  ros__parameters:
    topics:
      objects: /zed/zed_node/obj_det/objects
