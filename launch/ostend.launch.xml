<launch>
  <arg name="preset" default="" description="The tracker of people: zed_skeletons, azure_kinect, ros4hri, hri_body_detect, libsurvive, vive_ros2 or vive_ros"/>
  <arg name="objects" default="" description="The source of objects: depthai, yolo_ros, zed or moveit"/>
  <arg name="speech" default="" description="true for the built-in recogniser and voice, or another source of speech: whisper_ros or ros4hri_voices"/>
  <arg name="config" default="" description="A parameter file; what it leaves out keeps the presets' value or its default"/>
  <arg name="language" default="" description="What people speak, such as en or it; it overrules the parameter files"/>
  <arg name="composed" default="false" description="Run the six stages in one process"/>
  <arg name="namespace" default="" description="The namespace of the nodes and their topics"/>
  <arg name="use_sim_time" default="false" description="Take the time from /clock"/>
  <arg name="rviz" default="false" description="Also start RViz"/>

  <group>
    <push-ros-namespace namespace="$(var namespace)"/>
    <let name="share" value="$(find-pkg-share ostend)"/>

    <!-- Later files overrule earlier ones, so one that is not given is replaced by the one before it. -->
    <let name="preset_file" value="$(var share)/config/ostend.yaml"/>
    <let name="preset_file" value="$(var share)/config/presets/$(var preset).yaml" if="$(eval 'len(\'$(var preset)\') > 0')"/>
    <let name="objects_file" value="$(var preset_file)"/>
    <let name="objects_file" value="$(var share)/config/presets/$(var objects).yaml" if="$(eval 'len(\'$(var objects)\') > 0')"/>
    <let name="speech_file" value="$(var objects_file)"/>
    <let name="speech_file" value="$(var share)/config/presets/$(var speech).yaml" if="$(eval '\'$(var speech)\'.lower() not in [\'\', \'true\', \'false\']')"/>
    <let name="config_file" value="$(var speech_file)"/>
    <let name="config_file" value="$(var config)" if="$(eval 'len(\'\'\'$(var config)\'\'\') > 0')"/>
    <set_parameters_from_file filename="$(var preset_file)"/>
    <set_parameters_from_file filename="$(var objects_file)"/>
    <set_parameters_from_file filename="$(var speech_file)"/>
    <set_parameters_from_file filename="$(var config_file)"/>
    <set_parameter name="use_sim_time" value="$(var use_sim_time)"/>

    <!-- A bad setting ends the launch here with one message, where it would have the nodes respawn for ever. -->
    <let name="check" value="&quot;$(find-pkg-prefix ostend)/lib/ostend/ostend-node&quot; check --language=$(var language) --ros-args"/>
    <let name="files" value="--params-file &quot;$(var preset_file)&quot; --params-file &quot;$(var objects_file)&quot; --params-file &quot;$(var speech_file)&quot; --params-file &quot;$(var config_file)&quot;"/>
    <let name="checked" value="$(command '$(var check) $(var files)' ignore)"/>

    <group if="$(eval '\'$(var speech)\'.lower() == \'true\'')">
      <node pkg="ostend" exec="ostend-node" args="recogniser --language=$(var language)" name="recogniser" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="voice --language=$(var language)" name="voice" output="screen" respawn="true" respawn_delay="0.2"/>
    </group>
    <node if="$(var composed)" pkg="ostend" exec="ostend-node" args="all --language=$(var language)" name="ostend" output="screen" respawn="true" respawn_delay="0.2"/>
    <group unless="$(var composed)">
      <node pkg="ostend" exec="ostend-node" args="vive --language=$(var language)" name="vive" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="pointing --language=$(var language)" name="pointing" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="scene --language=$(var language)" name="scene" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="language --language=$(var language)" name="language" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="resolver --language=$(var language)" name="resolver" output="screen" respawn="true" respawn_delay="0.2"/>
      <node pkg="ostend" exec="ostend-node" args="response --language=$(var language)" name="response" output="screen" respawn="true" respawn_delay="0.2"/>
    </group>
  </group>

  <group if="$(var rviz)">
    <push-ros-namespace namespace="$(var namespace)"/>
    <set_parameter name="use_sim_time" value="$(var use_sim_time)"/>
    <node pkg="rviz2" exec="rviz2" args="-d $(find-pkg-share ostend)/config/ostend.rviz"/>
  </group>
</launch>
