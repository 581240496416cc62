<launch>
  <arg name="out" description="A new folder for the recording; its labels go beside it"/>
  <arg name="trials" default="20" description="How many requests"/>
  <arg name="seed" default="0" description="The same seed gives the same order of targets on the same table"/>
  <arg name="person" default="" description="The participant's code; by default the recording's name"/>
  <arg name="only" default="" description="The names or ids of the things to prompt, with commas between; by default all that a hand could take"/>
  <arg name="view" default="false" description="Also start RViz with the table and its target"/>
  <arg name="preset" default="" description="The tracker of people: zed_skeletons, azure_kinect, yolo_ros_skeletons, ros4hri, hri_body_detect, libsurvive, vive_ros2 or vive_ros"/>
  <arg name="objects" default="" description="The source of objects: realsense, orbbec, oak, depthai, yolo_ros, zed or moveit"/>
  <arg name="speech" default="" description="true for the built-in recogniser and voice, or another source of speech: whisper_ros or ros4hri_voices"/>
  <arg name="config" default="" description="A parameter file; what it leaves out keeps the presets' value or its default"/>
  <arg name="language" default="" description="What people speak, such as en or it; it overrules the parameter files"/>
  <arg name="namespace" default="" description="The namespace of the nodes and their topics"/>
  <arg name="use_sim_time" default="false" description="Take the time from /clock"/>

  <!-- It sees the arguments above, and takes its own, such as composed, from the command line. -->
  <include file="$(find-pkg-share ostend)/launch/ostend.launch.xml"/>

  <group>
    <push-ros-namespace namespace="$(var namespace)"/>
    <set_parameter name="use_sim_time" value="$(var use_sim_time)"/>
    <node pkg="ostend" exec="ostend-sim" args="--seed $(var seed) table-study --trials $(var trials) --person=$(var person) --only=$(var only) --preset=$(var preset) --objects=$(var objects) --speech=$(var speech) --config=$(var config) --language=$(var language) $(var out)" name="study" output="screen" on_exit="shutdown"/>
    <node if="$(var view)" pkg="rviz2" exec="rviz2" args="-d $(find-pkg-share ostend)/config/table_study.rviz"/>
  </group>
</launch>
