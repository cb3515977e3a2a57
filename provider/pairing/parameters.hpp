// BLS12-381, as draft-irtf-cfrg-pairing-friendly-curves has it. G1 lies on y^2 = x^3 + 4 over GF(p), and G2 on its
// twist y^2 = x^3 + 4 xi over GF(p^2), where xi = 1 + u. Both have the order r = z^4 - z^2 + 1, and p = (z - 1)^2 r / 3
// + z.
#pragma once

#include "provider/ec/prime/curves.hpp"

namespace meshcrypt::pairing {

inline constexpr std::uint64_t minus_z = 0xd201000000010000;

constexpr bool bit_of_z(int position) { return (minus_z >> position & 1) != 0; }

// An element of either field: each part in hex, perhaps after a minus sign.
using Literal = std::array<std::string_view, 2>;

inline constexpr ec::FieldParameters base_field = ec::prime::field_of(
    "1a0111ea397fe69a4b1ba7b6434bacd764774b84f38512bf6730d2a0f6b0f6241eabfffeb153ffffb9feffffffffaaab");

// Its endomorphism multiplies by -z^2.
inline constexpr ec::CurveParameters base_curve{
    .name = "BLS12-381",
    .field = base_field,
    .cofactor = 0,  // it has 126 bits
    .a = "0",
    .b = "4",
    .x = "17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb",
    .y = "08b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1",
    .order = "73eda753299d7d483339d80809a1d80553bda402fffe5bfeffffffff00000001",
    .endomorphism = {"5f19672fdf76ce51ba69c6076a0f77eaddb3a93be6f89688de17d813620a00022e01fffffffefffe",
                     "ac45a4010001a4020000000100000000", "1"}};

// xi^((p - 1)/6), which is what the Frobenius map multiplies a sixth root of xi by.
inline constexpr Literal frobenius_factor{
    "1904d3bf02bb0667c231beb4202c0d1f0fd603fd3cbd5f4f7b2443d784bab9c4f67ea53d63e7813d8d0775ed92235fb8",
    "00fc3e2b36c4e03288e9e902231f9fb854a14787b6c7b36fec0c8ec971f63c5f282d5ac14d6c7ec22cf78a126ddc4af3"};

// RFC 9380, 8.8, maps to y^2 = x^3 + a x + b, and goes on by an isogeny. That is given here by its kernel: a polynomial
// whose square is the denominator of x in the RFC's appendix E.
struct MapParameters {
  Literal a, b;
  Literal non_square;               // the RFC's Z
  std::span<const Literal> kernel;  // from below the leading 1 down
  Literal scale;                    // Velu's x is divided by its square, and y by its cube
};

struct GroupParameters {
  Literal b, x, y;  // (x, y) is the generator
  MapParameters map;
};

inline constexpr Literal kernel_of_degree_11[] = {
    {"04afe09d5cf4956a23b6b71f59d2b3407b415a774b7be81bbb6fa99cbc798e0ac98ba725a5bc328016b1c268b4766e85"},
    {"094440f65f408a6e930e16e3e92dd17bf60d6e9679a8d3d58593de55ac23703042d609537eb3549aac234d896ca82944"},
    {"1335c502c1f54c49aceea65e87fd7203ba0f626f305fc0cfd606a5dae9f3c8e81a4b3b69600129fabd307c69bf319d39"},
    {"0264908af037bcede00d054cf5d4775e83eb6cf63c76b969f8ed174fb59fcff78d201f46f6cfc4ed6552e59ce75177b0"},
    {"133341fb0962a34cb0504a9c4fada0a5090d38679b4c040d5d1c3afb023a3409fcc0815fea66d8b02bbef9c8b5a66e07"}};
inline constexpr Literal kernel_of_degree_3[] = {{"6", "-6"}};

inline constexpr GroupParameters g1_parameters{
    .b = {base_curve.b},
    .x = {base_curve.x},
    .y = {base_curve.y},
    .map = {.a = {"00144698a3b8e9433d693a02c96d4982b0ea985383ee66a8d8e8981aefd881ac98936f8da0e0f97f5cf428082d584c1d"},
            .b = {"12e2908d11688030018b12e8753eee3b2016c1f0f24f4070a0b9c14fcef35ef55a23215a316ceaa5d1cc48e98e172be0"},
            .non_square = {"b"},
            .kernel = kernel_of_degree_11,
            .scale = {"b"}}};

inline constexpr GroupParameters g2_parameters{
    .b = {"4", "4"},
    .x = {"024aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8",
          "13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e"},
    .y = {"0ce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801",
          "0606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79be"},
    .map = {.a = {"0", "f0"},
            .b = {"3f4", "3f4"},
            .non_square = {"-2", "-1"},
            .kernel = kernel_of_degree_3,
            .scale = {"-3"}}};

}  // namespace meshcrypt::pairing
