# The ros4hri preset, for hri_body_detect. That makes everyone 1.65 m tall, with their hips at the camera's height,
# so the body is put back on the floor. docs/trackers.md has the steps.
/**:
  ros__parameters:
    vive:
      head_frame: "head_*"
      left_hand_frame: "l_wrist_*"
      right_hand_frame: "r_wrist_*"
      hand_timeout: 0.3
      eye_height: 1.55  # Of such a person, standing where the world's z is zero.
    pointing:
      tracking_error: 0.03
      straight_arm: 0.65  # Its arm ends at the wrist: 0.67 m from the head, when straight and just below max_drop.
      dwell_time: 0.35
      dwell_radius: 0.07
      correction_radius: 0.1
      max_gap: 0.4
