# For zed_wrapper itself, which first_robot.launch.xml starts.
/**:
  ros__parameters:
    object_detection:
      od_enabled: true
    body_tracking:
      bt_enabled: true
