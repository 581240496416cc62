<launch>
  <arg name="camera" default="zed2i" description="The model of the ZED, or none if you start its driver yourself"/>
  <arg name="x" default="0" description="Where the camera is in the frame world, in metres; world's zero is on the floor"/>
  <arg name="y" default="0" description="The same to the left"/>
  <arg name="z" default="1.5" description="Its height"/>
  <arg name="yaw" default="0" description="Which way it looks, in radians from the x axis"/>
  <arg name="arm" default="printing" description="printing only says what it would do; moveit moves an arm"/>
  <arg name="preset" default="zed_skeletons" description="The tracker of people: zed_skeletons, azure_kinect, ros4hri, hri_body_detect, libsurvive, vive_ros2 or vive_ros"/>
  <arg name="objects" default="zed" description="The source of objects: depthai, yolo_ros, zed or moveit"/>
  <arg name="speech" default="true" description="true for the built-in recogniser and voice, or another source of speech: whisper_ros or ros4hri_voices"/>
  <arg name="config" default="$(find-pkg-share ostend)/config/first_robot.yaml" description="A parameter file; what it leaves out keeps the presets' value or its default"/>

  <!-- It sees the arguments above, and takes its own, such as language and rviz, from the command line. -->
  <include file="$(find-pkg-share ostend)/launch/ostend.launch.xml"/>

  <group>
    <push-ros-namespace namespace="$(var namespace)"/>
    <node pkg="ostend" exec="consumer.py" name="consumer" output="screen">
      <param name="arm" value="$(var arm)"/>
    </node>
  </group>

  <!-- The ZED's map is level, and starts where the camera does. -->
  <node pkg="tf2_ros" exec="static_transform_publisher" name="camera_place" args="--x $(var x) --y $(var y) --z $(var z) --yaw $(var yaw) --frame-id world --child-frame-id map"/>
  <group unless="$(eval '\'$(var camera)\'.lower() == \'none\'')">
    <include file="$(find-pkg-share zed_wrapper)/launch/zed_camera.launch.py">
      <arg name="camera_model" value="$(var camera)"/>
      <arg name="namespace" value=""/>
      <arg name="ros_params_override_path" value="$(find-pkg-share ostend)/config/zed_wrapper.yaml"/>
    </include>
  </group>
</launch>
