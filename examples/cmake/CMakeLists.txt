# Finds an installed libsettle: cmake -B build -DCMAKE_PREFIX_PATH=PREFIX
cmake_minimum_required(VERSION 3.16)
project(village C)

find_package(settle 0.1 REQUIRED)

add_executable(village ../village.c)
target_link_libraries(village settle::settle)

add_executable(village-static ../village.c)
target_link_libraries(village-static settle::static)
