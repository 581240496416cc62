<launch>
  <arg name="camera" default="realsense" description="realsense, simulated, the model of a ZED, or none if you start the driver yourself"/>
  <let name="has_sight" value="$(eval '\'$(var camera)\'.lower() in [\'realsense\', \'simulated\']')"/>
  <arg name="arm" default="printing" description="printing only says what it would do; moveit moves an arm"/>
  <arg name="objects" default="$(eval '\'realsense\' if $(var has_sight) else \'zed\'')" description="The source of objects: realsense, orbbec, oak, depthai, yolo_ros, zed or moveit"/>
  <arg name="preset" default="$(eval '\'none\' if \'$(var objects)\' in [\'realsense\', \'orbbec\', \'oak\'] else \'zed_skeletons\'')" description="The tracker of people: zed_skeletons, azure_kinect, yolo_ros_skeletons, ros4hri, hri_body_detect, libsurvive, vive_ros2 or vive_ros"/>
  <arg name="speech" default="true" description="true for the built-in recogniser and voice, or another source of speech: whisper_ros or ros4hri_voices"/>
  <arg name="config" default="$(find-pkg-share ostend)/config/first_robot.yaml" description="A parameter file; what it leaves out keeps the presets' value or its default"/>
  <arg name="x" default="0" description="Where a ZED is in the frame world, in metres; world's zero is on the floor"/>
  <arg name="y" default="0" description="The same to the left"/>
  <arg name="z" default="1.5" description="Its height"/>
  <arg name="yaw" default="0" description="Which way it looks, in radians from the x axis"/>

  <!-- A real arm must not be sent anywhere until the table has been placed for it. -->
  <set_parameter name="sight.table_is_world" value="true" if="$(eval '\'$(var arm)\' == \'printing\'')"/>
  <!-- The simulated person stands beside the camera, and things are brought there. Unquoted, the list would arrive as a tuple. -->
  <set_parameter name="scene.speaker_pose" value="'[0.0, -0.3, 0.8, 0.0]'" if="$(eval '\'$(var camera)\'.lower() == \'simulated\'')"/>
  <!-- It sees the arguments above, and takes its own, such as language and rviz, from the command line. -->
  <include file="$(find-pkg-share ostend)/launch/ostend.launch.xml"/>

  <group>
    <push-ros-namespace namespace="$(var namespace)"/>
    <node pkg="ostend" exec="consumer.py" name="consumer" output="screen">
      <param name="arm" value="$(var arm)"/>
    </node>
    <node if="$(eval '\'$(var camera)\'.lower() == \'simulated\'')" pkg="ostend" exec="ostend-sim" args="table" name="sim_table" output="screen">
      <param from="$(find-pkg-share ostend)/config/presets/realsense.yaml"/>
    </node>
  </group>

  <!-- Ostend needs the depth aligned, and no more than fifteen small pictures a second. -->
  <node if="$(eval '\'$(var camera)\'.lower() == \'realsense\'')" pkg="realsense2_camera" exec="realsense2_camera_node" namespace="camera" name="camera" output="screen">
    <param name="align_depth.enable" value="true"/>
    <param name="enable_sync" value="true"/>
    <param name="rgb_camera.color_profile" value="640x480x15"/>
    <param name="depth_module.depth_profile" value="640x480x15"/>
  </node>

  <!-- The ZED's map is level, and starts where the camera does. -->
  <node unless="$(var has_sight)" pkg="tf2_ros" exec="static_transform_publisher" name="camera_place" args="--x $(var x) --y $(var y) --z $(var z) --yaw $(var yaw) --frame-id world --child-frame-id map"/>
  <group unless="$(eval '$(var has_sight) or \'$(var camera)\'.lower() == \'none\'')">
    <include file="$(find-pkg-share zed_wrapper)/launch/zed_camera.launch.py">
      <arg name="camera_model" value="$(var camera)"/>
      <arg name="namespace" value=""/>
      <arg name="ros_params_override_path" value="$(find-pkg-share ostend)/config/zed_wrapper.yaml"/>
    </include>
  </group>
</launch>
