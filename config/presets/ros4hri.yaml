# A ROS4HRI skeleton (REP-155); for hri_body_detect's, see its own preset. It needs no headset.
# The tolerances are assumed for a camera at 10 to 30 Hz whose joints jitter by a few centimetres.
/**:
  ros__parameters:
    vive:
      head_frame: "head_*"
      left_hand_frame: "l_wrist_*"
      right_hand_frame: "r_wrist_*"
      hand_timeout: 0.3
    pointing:
      tracking_error: 0.03
      straight_arm: 0.65  # Its arm ends at the wrist: 0.67 m from the head, when straight and just below max_drop.
      dwell_time: 0.35
      dwell_radius: 0.07
      correction_radius: 0.1
      max_gap: 0.4
