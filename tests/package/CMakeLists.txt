cmake_minimum_required(VERSION 3.16)
project(outside C)

find_package(physim 1.0 REQUIRED)

add_executable(outside main.c)
target_link_libraries(outside physim::physim)

add_executable(outside_static main.c)
target_link_libraries(outside_static physim::static)
