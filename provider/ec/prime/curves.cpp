#include "provider/ec/prime/curves.hpp"

namespace meshcrypt::ec::prime {
namespace {

// 1.3.36.3.3.2.8.1.1.arc
constexpr DerConstant brainpool(std::uint8_t arc) { return {{0x2b, 0x24, 3, 3, 2, 8, 1, 1, arc}, 9}; }

constexpr FieldParameters secp160r1_field = field_of("ffffffffffffffffffffffffffffffff7fffffff");
constexpr FieldParameters secp160k1_field = field_of("fffffffffffffffffffffffffffffffeffffac73");
constexpr FieldParameters prime256v1_field =
    field_of("ffffffff00000001000000000000000000000000ffffffffffffffffffffffff");
constexpr FieldParameters secp256k1_field =
    field_of("fffffffffffffffffffffffffffffffffffffffffffffffffffffffefffffc2f");
constexpr FieldParameters secp384r1_field =
    field_of("fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000ffffffff");
constexpr FieldParameters brainpoolp256r1_field =
    field_of("a9fb57dba1eea9bc3e660a909d838d726e3bf623d52620282013481d1f6e5377");
constexpr FieldParameters brainpoolp384r1_field =
    field_of("8cb91e82a3386d280f5d6f7e50e641df152f7109ed5456b412b1da197fb71123acd3a729901d1a71874700133107ec53");
constexpr FieldParameters opf160_field = field_of("cd3e000000000000000000000000000000000001");
constexpr FieldParameters opf192_field = field_of("f68400000000000000000000000000000000000000000001");
constexpr FieldParameters opf224_field = field_of("aa670000000000000000000000000000000000000000000000000001");
constexpr FieldParameters opf256_field = field_of("ab90000000000000000000000000000000000000000000000000000000000001");

}  // namespace

// From SEC 2 and RFC 5639, and the tests compare them with libcrypto's. docs/curves.md says how the opf curves were
// chosen. Euclid's algorithm on the order and the endomorphism's eigenvalue meets a and b halfway.
constinit const std::array<CurveParameters, 11> all_curves{{
    {.name = "secp160r1",
     .oid = secg(8),
     .seed = "1053cde42c14d696e67687561517533bf3f83345",
     .field = secp160r1_field,
     .cofactor = 1,
     .a = "ffffffffffffffffffffffffffffffff7ffffffc",
     .b = "1c97befc54bd7a8b65acf89f81d4d4adc565fa45",
     .x = "4a96b5688ef573284664698968c38bb913cbfc82",
     .y = "23a628553168947d59dcc912042351377ac5fb32",
     .order = "100000000000000000001f4c8f927aed3ca752257"},
    {.name = "secp160k1",
     .oid = secg(9),
     .field = secp160k1_field,
     .cofactor = 1,
     .a = "0",
     .b = "7",
     .x = "3b4c382ce37aa192a4019e763036f4f5dd4d7ebb",
     .y = "938cf935318fdced6bc28286531733c3f03c4fee",
     .order = "100000000000000000001b8fa16dfab9aca16b6b3",
     .endomorphism = {"645b7345a143464942cc46d7cf4d5d1e1e6cbb68", "127971af8721782ecffa3", "96341f1138933bc2f505"}},
    {.name = "prime256v1",
     .nist_name = "P-256",
     .oid = {{0x2a, 0x86, 0x48, 0xce, 0x3d, 3, 1, 7}, 8},
     .seed = "c49d360886e704936a6678e1139d26b7819f7e90",
     .field = prime256v1_field,
     .cofactor = 1,
     .a = "ffffffff00000001000000000000000000000000fffffffffffffffffffffffc",
     .b = "5ac635d8aa3a93e7b3ebbd55769886bc651d06b0cc53b0f63bce3c3e27d2604b",
     .x = "6b17d1f2e12c4247f8bce6e563a440f277037d812deb33a0f4a13945d898c296",
     .y = "4fe342e2fe1a7f9b8ee7eb4a7c0f9e162bce33576b315ececbb6406837bf51f5",
     .order = "ffffffff00000000ffffffffffffffffbce6faada7179e84f3b9cac2fc632551"},
    {.name = "secp256k1",
     .oid = secg(10),
     .field = secp256k1_field,
     .cofactor = 1,
     .a = "0",
     .b = "7",
     .x = "79be667ef9dcbbac55a06295ce870b07029bfcdb2dce28d959f2815b16f81798",
     .y = "483ada7726a3c4655da4fbfc0e1108a8fd17b448a68554199c47d08ffb10d4b8",
     .order = "fffffffffffffffffffffffffffffffebaaedce6af48a03bbfd25e8cd0364141",
     .endomorphism = {"7ae96a2b657c07106e64479eac3434e99cf0497512f58995c1396c28719501ee",
                      "114ca50f7a8e2f3f657c1108d9d44cfd8", "3086d221a7d46bcde86c90e49284eb15"}},
    {.name = "secp384r1",
     .nist_name = "P-384",
     .oid = secg(34),
     .seed = "a335926aa319a27a1d00896a6773a4827acdac73",
     .field = secp384r1_field,
     .cofactor = 1,
     .a = "fffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffeffffffff0000000000000000fffffffc",
     .b = "b3312fa7e23ee7e4988e056be3f82d19181d9c6efe8141120314088f5013875ac656398d8a2ed19d2a85c8edd3ec2aef",
     .x = "aa87ca22be8b05378eb1c71ef320ad746e1d3b628ba79b9859f741e082542a385502f25dbf55296c3a545e3872760ab7",
     .y = "3617de4a96262c6f5d9e98bf9292dc29f8f41dbd289a147ce9da3113b5f0b8c00a60b1ce1d7e819d7a431d7c90ea0e5f",
     .order = "ffffffffffffffffffffffffffffffffffffffffffffffffc7634d81f4372ddf581a0db248b0a77aecec196accc52973"},
    {.name = "brainpoolP256r1",
     .oid = brainpool(7),
     .field = brainpoolp256r1_field,
     .cofactor = 1,
     .a = "7d5a0975fc2c3057eef67530417affe7fb8055c126dc5c6ce94a4b44f330b5d9",
     .b = "26dc5c6ce94a4b44f330b5d9bbd77cbf958416295cf7e1ce6bccdc18ff8c07b6",
     .x = "8bd2aeb9cb7e57cb2c4b482ffc81b7afb9de27e1e3bd23c23a4453bd9ace3262",
     .y = "547ef835c3dac4fd97f8461a14611dc9c27745132ded8e545c1d54c72f046997",
     .order = "a9fb57dba1eea9bc3e660a909d838d718c397aa3b561a6f7901e0e82974856a7"},
    {.name = "brainpoolP384r1",
     .oid = brainpool(11),
     .field = brainpoolp384r1_field,
     .cofactor = 1,
     .a = "7bc382c63d8c150c3c72080ace05afa0c2bea28e4fb22787139165efba91f90f8aa5814a503ad4eb04a8c7dd22ce2826",
     .b = "4a8c7dd22ce28268b39b55416f0447c2fb77de107dcd2a62e880ea53eeb62d57cb4390295dbc9943ab78696fa504c11",
     .x = "1d1c64f068cf45ffa2a63a81b7c13f6b8847a3e77ef14fe3db7fcafe0cbd10e8e826e03436d646aaef87b2e247d4af1e",
     .y = "8abe1d7520f9c2a45cb1eb8e95cfd55262b70b29feec5864e19c054ff99129280e4646217791811142820341263c5315",
     .order = "8cb91e82a3386d280f5d6f7e50e641df152f7109ed5456b31f166e6cac0425a7cf3ab6af6b7fc3103b883202e9046565"},
    {.name = "opf160",
     .field = opf160_field,
     .cofactor = 1,
     .a = "0",
     .b = "2d",
     .x = "3",
     .y = "9a9df50f9809fc9f0e029426b22648a06dfefd9c",
     .order = "cd3e00000000000000006711f5f2f88433d58b63",
     .endomorphism = {"19d0115a6c3bc7c53d468e2b3b037486998f3b8f", "101e79c1706da3419611f", "b47cc904ffaf33f77641"}},
    {.name = "opf192",
     .field = opf192_field,
     .cofactor = 1,
     .a = "0",
     .b = "7",
     .x = "1",
     .y = "735c2651c6f95c01248904438349307a8118d49c488abf1e",
     .order = "f683ffffffffffffffffffff0effb5258b3f3f50d913fc23",
     .endomorphism = {"9b16c91b9f0b2d3a4620bf62c767b4248afffbca28cd4a4", "fe86a7bd90aa2e4678a68ea1",
                      "f7c3794c02b5777acfc9493f"}},
    {.name = "opf224",
     .field = opf224_field,
     .cofactor = 1,
     .a = "0",
     .b = "e",
     .x = "1",
     .y = "466edc15337ccbff1002bb6e0f1d1888724185c1c930316ebbabd96e",
     .order = "aa670000000000000000000000012b6c5c9ebffa39013234741d28eb",
     .endomorphism = {"48e0a4e9428dbea0c21fb8a011d9343199d8fa60fdf090afb2bfb43b", "e9cb360fd59fb20de28dec2d34ba",
                      "a82a0f80eb452b1a92e7643d4089"}},
    {.name = "opf256",
     .field = opf256_field,
     .cofactor = 1,
     .a = "0",
     .b = "7",
     .x = "1",
     .y = "7e2be868eacfce0de247a1e8982860da9da7d9a8edb2fa623e8e86cc997a6562",
     .order = "ab8ffffffffffffffffffffffffffffe5d03182b6ca5ed43ea127c68a8ac5841",
     .endomorphism = {"3ef643fb3c0973e6142141fb9e253d7d8bee043e66e56baf882e4752ed526db0",
                      "d4c639a77c0ae65925e8e8318aa2fd40", "ce36ae2d174f2c62f0049b65ccb0aa7f"}},
}};

}  // namespace meshcrypt::ec::prime
