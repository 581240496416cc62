# depthai_ros_driver's camera.launch.py, with its default name and network. docs/sources.md has the steps.
/**:
  ros__parameters:
    topics:
      objects: /oak/nn/spatial_detections
      objects_y_up: true  # The camera's y points up, though the frame that the driver names has it pointing down.
    scene:
      class_names: voc  # Those of the default MobileNet. For the driver's YOLO it is coco.
