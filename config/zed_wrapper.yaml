# For zed_wrapper itself, which first_robot.launch.xml starts.
/**:
  ros__parameters:
    object_detection:
      od_enabled: true
      prediction_timeout: 0.0  # Otherwise a thing that was taken away is reported as seen for 2 s more.
    body_tracking:
      bt_enabled: true
      prediction_timeout_s: 0.0  # The same for an arm.
