<launch>
  <arg name="seed" default="0" description="The same seed gives the same room and person"/>
  <arg name="objects" default="household" description="What the room holds: household or toys"/>
  <arg name="radius" default="5" description="How far from the person objects lie at most, in metres"/>
  <arg name="person" default="true" description="False leaves the speaking to you"/>
  <arg name="detector" default="false" description="True gives the robot a camera and a faulty detector in place of the truth"/>
  <arg name="config" default="$(find-pkg-share ostend)/config/sim.yaml" description="A parameter file; what it leaves out keeps the presets' value or its default"/>
  <arg name="namespace" default="" description="The namespace of the nodes and their topics"/>
  <arg name="use_sim_time" default="false" description="Take the time from /clock"/>

  <!-- It sees every argument, such as composed and rviz. But its objects names a preset, so that is set apart in a group. -->
  <group>
    <include file="$(find-pkg-share ostend)/launch/ostend.launch.xml">
      <arg name="objects" value="none"/>
    </include>
  </group>

  <group>
    <push-ros-namespace namespace="$(var namespace)"/>
    <set_parameters_from_file filename="$(var config)"/>
    <set_parameter name="use_sim_time" value="$(var use_sim_time)"/>
    <node if="$(var detector)" pkg="ostend" exec="ostend-sim" args="--seed $(var seed) --objects $(var objects) --radius $(var radius) world --person $(var person)" name="sim_world" output="screen"/>
    <group unless="$(var detector)">
      <node pkg="ostend" exec="ostend-sim" args="--seed $(var seed) --objects $(var objects) --radius $(var radius) robot" name="sim_robot" output="screen"/>
      <node if="$(var person)" pkg="ostend" exec="ostend-sim" args="--seed $(var seed) --objects $(var objects) --radius $(var radius) person" name="sim_person" output="screen"/>
    </group>
  </group>
</launch>
