# libsurvive_ros2, started with its own launch file. It names each device's frame by its serial number: put yours in
# your own config. The vive node lists those that it sees. docs/trackers.md has the steps.
/**:
  ros__parameters:
    topics:
      joy: /libsurvive/joy
    vive:
      tracker_frame: libsurvive_world  # Place it with tracker_pose, or with a static transform.
      head_frame: LHR-HEAD
      left_hand_frame: LHR-LEFT
      right_hand_frame: LHR-RIGHT
      trigger_button: 0
      # The room is z up, but the devices keep OpenVR's axes.
      head_forward_axis: "-z"
      head_up_axis: "+y"
      hand_forward_axis: "-z"
      hand_up_axis: "+y"
