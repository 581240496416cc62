# The images of realsense-ros, launched with align_depth.enable:=true.
/**:
  ros__parameters:
    topics:
      color: /camera/camera/color/image_raw
      depth: /camera/camera/aligned_depth_to_color/image_raw
      camera_info: /camera/camera/color/camera_info
