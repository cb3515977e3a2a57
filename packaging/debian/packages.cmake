# `cpack -G DEB` makes a package of each of ${components}.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "meshcrypt developers")
set(CPACK_STRIP_FILES ON)
set(CPACK_COMPONENTS_ALL ${components})
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/prepare.cmake)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
  OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_VERBATIM_VARIABLES ON)

set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)

# A native build takes the architecture from dpkg.
if(CMAKE_CROSSCOMPILING)
  string(REPLACE armv7 armhf CPACK_DEBIAN_PACKAGE_ARCHITECTURE ${MESHCRYPT_ARCH})
  if(MESHCRYPT_ARCH STREQUAL armv7 AND NOT MESHCRYPT_HARD_FLOAT)
    set(CPACK_DEBIAN_PACKAGE_ARCHITECTURE armel)
  endif()
endif()

set(CPACK_DEBIAN_PROVIDER_PACKAGE_SECTION libs)
set(CPACK_DEBIAN_PROVIDER_DESCRIPTION "\
An OpenSSL 3 provider of ECDSA and ECDH on 30 elliptic curves, of AES-GCM, CCM
and OCB, and of BLS, ZSS and SOK on BLS12-381; and, for study, of XTR-DSA, the
broken NTRUSign and, in a second module, Hummingbird-2 and SGCM. It has not been
audited.
Installing it changes no program: `meshcrypt enable` turns it on.")
set(CPACK_DEBIAN_PROVIDER_PACKAGE_CONTROL_EXTRA
  ${CMAKE_CURRENT_LIST_DIR}/provider/postinst ${CMAKE_CURRENT_LIST_DIR}/provider/prerm)

set(CPACK_DEBIAN_TOOLS_PACKAGE_SECTION net)
set(CPACK_DEBIAN_TOOLS_PACKAGE_DEPENDS "meshcrypt-provider (= ${PROJECT_VERSION})")
set(CPACK_DEBIAN_TOOLS_DESCRIPTION "\
certgen runs a mesh's certificate authority. scpd runs a pay-per-forward mesh,
in which every packet is signed. tws serves and fetches signed sensor readings.
None has been audited.")
if(TARGET scpd)
  set(CPACK_DEBIAN_TOOLS_PACKAGE_RECOMMENDS tzdata)
  set(CPACK_DEBIAN_TOOLS_PACKAGE_SUGGESTS dnsmasq)
  set(CPACK_DEBIAN_TOOLS_PACKAGE_CONTROL_EXTRA
    ${CMAKE_CURRENT_LIST_DIR}/tools/postinst ${CMAKE_CURRENT_LIST_DIR}/tools/prerm)
endif()

include(CPack)
