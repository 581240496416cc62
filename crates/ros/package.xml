<?xml version="1.0"?>
<package format="3">
  <name>ostend</name>
  <version>0.1.0</version>
  <description>Tells a robot which object a person means, from speech and pointing</description>
  <maintainer email="maintainers@ostend.invalid">Ostend maintainers</maintainer>
  <license>Apache-2.0</license>

  <buildtool_depend>ament_cmake</buildtool_depend>
  <build_depend>libclang-dev</build_depend>

  <!-- What r2r links. -->
  <depend>action_msgs</depend>
  <depend>rcl</depend>
  <depend>rcl_action</depend>
  <depend>rcl_interfaces</depend>
  <depend>rosgraph_msgs</depend>

  <depend>diagnostic_msgs</depend>
  <depend>geometry_msgs</depend>
  <depend>ostend_msgs</depend>
  <depend>sensor_msgs</depend>
  <depend>std_msgs</depend>
  <depend>tf2_msgs</depend>
  <depend>vision_msgs</depend>
  <depend>visualization_msgs</depend>

  <!-- What the example's MoveIt arm imports. colcon.pkg names the optional message packages. -->
  <exec_depend>control_msgs</exec_depend>
  <exec_depend>moveit_msgs</exec_depend>
  <exec_depend>shape_msgs</exec_depend>

  <exec_depend>launch_ros</exec_depend>
  <exec_depend>launch_xml</exec_depend>
  <exec_depend>rclpy</exec_depend>
  <!-- Ostend records MCAP, which Humble plays only with this. -->
  <exec_depend>rosbag2_storage_mcap</exec_depend>
  <exec_depend>rviz2</exec_depend>
  <exec_depend>tf2_ros</exec_depend>

  <export>
    <build_type>ament_cmake</build_type>
  </export>
</package>
