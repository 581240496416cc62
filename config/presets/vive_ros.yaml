# vive_ros, bridged from ROS 1. It names each controller by its serial number: put yours in your own config, in the
# frames and in the topics. The vive node lists those that it sees. docs/trackers.md has the steps.
/**:
  ros__parameters:
    topics:
      left_joy: /vive/controller_LHR_LEFT/joy
      right_joy: /vive/controller_LHR_RIGHT/joy
    vive:
      tracker_frame: world_vive  # The driver places it in `world`; tracker_pose overrules that.
      head_frame: hmd
      left_hand_frame: controller_LHR_LEFT
      right_hand_frame: controller_LHR_RIGHT
      trigger_button: 1
      # OpenVR's axes.
      head_forward_axis: "-z"
      head_up_axis: "+y"
      hand_forward_axis: "-z"
      hand_up_axis: "+y"
