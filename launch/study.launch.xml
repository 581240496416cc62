<launch>
  <arg name="out" description="A new folder for the recording; its labels go beside it"/>
  <arg name="trials" default="20" description="How many rooms"/>
  <arg name="seed" default="0" description="The same seed gives the same rooms and targets"/>
  <arg name="person" default="" description="The participant's code; by default the recording's name"/>
  <arg name="objects" default="household" description="What the rooms hold: household or toys"/>
  <arg name="radius" default="10" description="How far from the participant objects lie at most, in metres"/>
  <arg name="ostend" default="false" description="Also run Ostend, and record its answers"/>
  <arg name="view" default="false" description="Also start RViz with the participant's view"/>
  <arg name="config" default="$(find-pkg-share ostend)/config/ostend.yaml" description="A parameter file; what it leaves out keeps the presets' value or its default"/>
  <arg name="namespace" default="" description="The namespace of the nodes and their topics"/>

  <!-- It sees every argument, such as config and namespace. But its objects names a preset, so that is set apart in a group. -->
  <group if="$(var ostend)">
    <include file="$(find-pkg-share ostend)/launch/ostend.launch.xml">
      <arg name="objects" value="none"/>
    </include>
  </group>

  <group>
    <push-ros-namespace namespace="$(var namespace)"/>
    <node pkg="ostend" exec="ostend-sim" args="--seed $(var seed) --objects $(var objects) --radius $(var radius) study --trials $(var trials) --person=$(var person) $(var out)" name="study" output="screen" on_exit="shutdown">
      <param from="$(var config)"/>
    </node>
    <node if="$(var view)" pkg="rviz2" exec="rviz2" args="-d $(find-pkg-share ostend)/config/study.rviz"/>
  </group>
</launch>
