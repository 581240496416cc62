# Every voice of a ROS4HRI recogniser (REP-155), as it comes and goes.
/**:
  ros__parameters:
    topics:
      more_speech: ["/humans/voices/*/speech"]
