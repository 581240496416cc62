cmake_minimum_required(VERSION 3.16)
project(ostend LANGUAGES NONE)

find_package(ament_cmake REQUIRED)
find_program(CARGO cargo HINTS "$ENV{HOME}/.cargo/bin")
if(NOT CARGO)
  message(FATAL_ERROR "cargo not found: install Rust with rustup")
endif()

set(OSTEND_PROFILE release CACHE STRING "The cargo profile: release, or dev for a quicker build")
set(OSTEND_TARGET_DIR "${CMAKE_CURRENT_BINARY_DIR}/target" CACHE PATH "Where cargo builds")
option(OSTEND_ONNX "Whether the sight node can run a YOLO that was exported to ONNX" OFF)
set(features ostend-ros/ros)
if(OSTEND_ONNX)
  string(APPEND features ",ostend-cli/onnx")
endif()
string(REGEX REPLACE "^dev$" debug profile_folder "${OSTEND_PROFILE}")
set(built "${OSTEND_TARGET_DIR}/${profile_folder}")
set(repository "${CMAKE_CURRENT_SOURCE_DIR}/../..")

# This runs in the crate's folder so that .cargo/config.toml applies. r2r finds ROS by AMENT_PREFIX_PATH, and would
# rebuild whenever CMAKE_PREFIX_PATH differs between colcon and a shell. Make's job server is not passed down.
add_custom_target(programs ALL
  COMMAND "${CMAKE_COMMAND}" -E env --unset=CMAKE_PREFIX_PATH --unset=MAKEFLAGS
    "${CARGO}" build --quiet --locked --workspace --bin ostend-node --bin ostend-sim --bin ostend
    --features "${features}"
    --profile "${OSTEND_PROFILE}" --target-dir "${OSTEND_TARGET_DIR}"
  WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
  VERBATIM)

install(PROGRAMS "${built}/ostend-node" "${built}/ostend-sim" DESTINATION "lib/${PROJECT_NAME}")
install(PROGRAMS "${built}/ostend" DESTINATION bin)
install(PROGRAMS "${repository}/examples/consumer.py" DESTINATION "lib/${PROJECT_NAME}")
foreach(part arm calls gripper scene)
  install(FILES "${repository}/examples/moveit_${part}.py" DESTINATION "lib/${PROJECT_NAME}")
endforeach()
install(DIRECTORY "${repository}/config" "${repository}/launch" DESTINATION "share/${PROJECT_NAME}")
ament_package()
