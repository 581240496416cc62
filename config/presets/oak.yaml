# The images of depthai_ros_driver's camera.launch.py, which aligns the depth by default.
/**:
  ros__parameters:
    topics:
      color: /oak/rgb/image_raw
      depth: /oak/stereo/image_raw
      camera_info: /oak/rgb/camera_info
