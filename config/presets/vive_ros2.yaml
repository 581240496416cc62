# iltlo/vive_ros2. It publishes no head, so people aim the controller and press its trigger. With a head from elsewhere,
# set head_frame, and along_controller to false. docs/trackers.md has the steps.
/**:
  ros__parameters:
    vive:
      tracker_frame: world  # The driver's name for SteamVR's room. If yours is another, set tracker_pose.
      floor_height: -0.6  # The driver takes 0.6 m off every height. A calibrated placement has that in it already.
      head_frame: ""
      left_hand_frame: left_vr/vive_pose_abs
      right_hand_frame: right_vr/vive_pose_abs
      # It has no Joy, but publishes these while a trigger is down.
      left_trigger_frame: left_vr/vive_pose_rel
      right_trigger_frame: right_vr/vive_pose_rel
    pointing:
      along_controller: true
