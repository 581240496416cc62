# What first_robot.launch.xml changes. Copy this to change more.
/**:
  ros__parameters:
    resolver:
      abilities: [pick, place, bring, release]  # Those of examples/consumer.py.
      hands_over: true  # It holds out what it brings, until it is told to let go.
      await_results: true  # It reports on every command.
      command_lifetime: 60.0  # It carries them out one after another.
