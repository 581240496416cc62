<launch>
  <arg name="preset" default="" description="The tracker of people: zed_skeletons, azure_kinect, yolo_ros_skeletons, ros4hri, hri_body_detect, libsurvive, vive_ros2 or vive_ros"/>
  <arg name="objects" default="" description="The source of objects: realsense, orbbec, oak, depthai, yolo_ros, zed or moveit"/>
  <arg name="speech" default="" description="true for the built-in recogniser and voice, or another source of speech: whisper_ros or ros4hri_voices"/>
  <arg name="config" default="" description="A parameter file; what it leaves out keeps the presets' value or its default"/>
  <arg name="language" default="" description="What people speak, such as en or it; it overrules the parameter files"/>
  <arg name="sight" default="$(eval '\'$(var objects)\' in [\'realsense\', \'orbbec\', \'oak\']')" description="Start the node that finds things and an arm in a depth camera's images"/>
  <arg name="composed" default="false" description="Run the six stages in one process"/>
  <arg name="namespace" default="" description="The namespace of the nodes and their topics"/>
  <arg name="use_sim_time" default="false" description="Take the time from /clock"/>
  <arg name="rviz" default="false" description="Also start RViz"/>

  <!-- A bad setting ends the launch here with one message, where it would have the nodes respawn for ever. -->
  <let name="checked" value="$(command '&quot;$(find-pkg-prefix ostend)/lib/ostend/ostend-node&quot; check &quot;--preset=$(var preset)&quot; &quot;--objects=$(var objects)&quot; &quot;--speech=$(var speech)&quot; &quot;--config=$(var config)&quot; &quot;--language=$(var language)&quot;' ignore)"/>

  <group>
    <push-ros-namespace namespace="$(var namespace)"/>
    <set_parameter name="use_sim_time" value="$(var use_sim_time)"/>

    <group if="$(eval '\'$(var speech)\'.lower() == \'true\'')">
      <node pkg="ostend" exec="ostend-node" args="recogniser --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language)" name="recogniser" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="voice --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language)" name="voice" output="screen" respawn="true" respawn_delay="0.2"/>
    </group>
    <node if="$(var sight)" pkg="ostend" exec="ostend-node" args="sight --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language)" name="sight" output="screen" respawn="true" respawn_delay="0.2"/>
    <node if="$(var composed)" pkg="ostend" exec="ostend-node" args="all --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language)" name="ostend" output="screen" respawn="true" respawn_delay="0.2"/>
    <group unless="$(var composed)">
      <node pkg="ostend" exec="ostend-node" args="vive --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language)" name="vive" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="pointing --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language)" name="pointing" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="scene --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language)" name="scene" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="language --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language)" name="language" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="resolver --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language)" name="resolver" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="response --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language)" name="response" output="screen" respawn="true" respawn_delay="0.2"/>
    </group>
    <node if="$(var rviz)" pkg="rviz2" exec="rviz2" args="-d $(find-pkg-share ostend)/config/ostend.rviz"/>
  </group>
</launch>
