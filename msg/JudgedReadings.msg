# The readings of one utterance, with all that the resolver needs to act on them, on /judged_readings.
Readings readings
Judgement[] judgements  # One for each reading.
