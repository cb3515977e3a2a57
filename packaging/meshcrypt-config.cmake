# find_package(meshcrypt) gives two targets:
#
#   meshcrypt::meshcrypt  Link to this for libcrypto, <meshcrypt.h>, and MESHCRYPT_MODULE_DIR: the module's folder.
#   meshcrypt::module     The module itself, for $<TARGET_FILE:meshcrypt::module>.
include(CMakeFindDependencyMacro)
find_dependency(OpenSSL 3.0 COMPONENTS Crypto)
include("${CMAKE_CURRENT_LIST_DIR}/meshcrypt-targets.cmake")
