# What first_robot.launch.xml changes. Copy this to change more.
/**:
  ros__parameters:
    resolver:
      abilities: [pick, place, bring]  # Those of examples/consumer.py.
      await_results: true  # It reports on every command.
      command_lifetime: 60.0  # It carries them out one after another.
