# find_package(meshcrypt) gives two targets:
#
#   meshcrypt::meshcrypt  Link to this for libcrypto, and the macro MESHCRYPT_MODULE_DIR: the folder of the module.
#   meshcrypt::module     The module itself, for $<TARGET_FILE:meshcrypt::module>.
include(CMakeFindDependencyMacro)
find_dependency(OpenSSL 3.0 COMPONENTS Crypto)
include("${CMAKE_CURRENT_LIST_DIR}/meshcrypt-targets.cmake")
