add_subdirectory(common)
add_subdirectory(certgen)
add_subdirectory(scpd)
