# yolo_ros, launched with use_3d:=True. docs/sources.md has the steps.
/**:
  ros__parameters:
    topics:
      objects: /yolo/detections_3d
