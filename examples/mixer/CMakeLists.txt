cmake_minimum_required(VERSION 3.16)
project(mixer C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_library(mixer STATIC src/scalar.c)
target_include_directories(mixer PUBLIC include)
target_compile_definitions(mixer PRIVATE GAIN_BITS=15)

if(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  target_sources(mixer PRIVATE src/neon.c)
else()
  target_sources(mixer PRIVATE src/ssse3.c)
  set_source_files_properties(src/ssse3.c PROPERTIES COMPILE_OPTIONS -mssse3)
endif()
