# One person's checked poses, on /body.
std_msgs/Header header  # The time of the newest pose, and the world frame.
TrackedPose head
TrackedPose left_hand
TrackedPose right_hand

string person_id  # A skeleton's id; empty for a headset or pose topics.
Extra[] extras    # Reserved: not filled or read.
