# Numbered tiles on a table. The speaker and the robot are on the same side.
speaker: {position: [0, 0, 1.4], yaw: 0}
robot: {position: [0, -0.3, 1.0], yaw: 0}
surface: {center: [0.6, 0, 0.75], size: [0.8, 0.8]}
objects:
  - {id: "1", name: tile 1, position: [0.4, 0.24, 0.77], size: [0.04, 0.04, 0.04]}
  - {id: "2", name: tile 2, position: [0.6, 0.0, 0.77], size: [0.04, 0.04, 0.04]}
  - {id: "3", name: tile 3, position: [0.6, -0.24, 0.77], size: [0.04, 0.04, 0.04]}
  - {id: "4", name: tile 4, position: [0.8, 0.2, 0.77], size: [0.04, 0.04, 0.04]}
  - {id: "5", name: tile 5, position: [0.84, -0.2, 0.77], size: [0.04, 0.04, 0.04]}
  - {id: "6", name: tile 6, position: [0.36, -0.12, 0.77], size: [0.04, 0.04, 0.04]}
