# Runs while installing. Installs the file `source` as `destination`, with the text `old` replaced by `key` and the
# quoted full name of `path`. Both `destination` and `path` are below the prefix.
function(install_located scratch source destination old key path)
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  cmake_path(ABSOLUTE_PATH destination BASE_DIRECTORY "${prefix}")
  cmake_path(ABSOLUTE_PATH path BASE_DIRECTORY "${prefix}")
  cmake_path(GET destination PARENT_PATH folder)
  cmake_path(GET destination FILENAME name)

  file(READ "${source}" text)
  string(REPLACE "/path/to/this/file" "${destination}" text "${text}")
  string(REPLACE "${old}" "${key}\"${path}\"" text "${text}")

  # file(INSTALL) takes a file of the same age for the same file.
  file(REMOVE "$ENV{DESTDIR}${destination}")
  string(RANDOM unique)
  file(WRITE "${scratch}/${unique}" "${text}")
  file(INSTALL "${scratch}/${unique}" DESTINATION "${folder}" RENAME "${name}"
    FILE_PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)
  file(REMOVE "${scratch}/${unique}")
  set(CMAKE_INSTALL_MANIFEST_FILES "${CMAKE_INSTALL_MANIFEST_FILES}" PARENT_SCOPE)
endfunction()
