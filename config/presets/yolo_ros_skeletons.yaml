# The people that yolo_ros sees, launched with a pose model, use_3d:=True and namespace:=yolo_pose.
# The tolerances are assumed for a camera at 10 to 30 Hz whose joints jitter by a few centimetres.
/**:
  ros__parameters:
    topics:
      skeletons: /yolo_pose/detections_3d
    vive:
      hand_timeout: 0.3
    pointing:
      tracking_error: 0.03
      straight_arm: 0.65  # Its arm ends at the wrist.
      dwell_time: 0.35
      dwell_radius: 0.07
      correction_radius: 0.1
      max_gap: 0.4
