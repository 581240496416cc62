# The people that zed_wrapper sees, with its default camera name and with body tracking on.
# The tolerances are assumed for a camera at 10 to 30 Hz whose joints jitter by a few centimetres.
/**:
  ros__parameters:
    topics:
      skeletons: /zed/zed_node/body_trk/skeletons
    vive:
      hand_timeout: 0.3
    pointing:
      tracking_error: 0.03
      straight_arm: 0.65  # Its arm ends at the wrist.
      dwell_time: 0.35
      dwell_radius: 0.07
      correction_radius: 0.1
      max_gap: 0.4
