#!/usr/bin/env bats
# examples/sign.c

load helpers

@test "it ends well, and says that meshcrypt verified its signature" {
  prints "^A signature of 7[0-8] bytes was verified by meshcrypt$" example "$BUILD/ossl-modules"
}

@test "meshcrypt makes its key, signs and verifies" {
  ASAN_OPTIONS=detect_leaks=0 example "$BUILD/tests/witness" # which keeps its tables to the end
  answered EC generate
  answered ECDSA sign verify
}

@test "it fails, and names the file, if the folder has no module" {
  refuses "$PWD/meshcrypt.so" example "$PWD"
}
