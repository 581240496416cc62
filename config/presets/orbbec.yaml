# The images of OrbbecSDK_ROS2, launched with depth_registration:=true.
/**:
  ros__parameters:
    topics:
      color: /camera/color/image_raw
      depth: /camera/depth/image_raw
      camera_info: /camera/color/camera_info
