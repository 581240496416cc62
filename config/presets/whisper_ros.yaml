# whisper_ros, launched with stream:=True and with its voice detector turned on. docs/sources.md has the steps.
/**:
  ros__parameters:
    topics:
      speech: /whisper/transcription
    hearing:
      max_age: 15.0  # Its default model is a large one, which is assumed to take this long at most without a GPU.
