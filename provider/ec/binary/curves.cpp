#include "provider/ec/binary/curves.hpp"

namespace meshcrypt::ec::binary {
namespace {

// The FieldID of SEC 1, C.2: the field's type, and a SEQUENCE of its degree, its basis, and the taps in rising order.
// A pentanomial's taps have a SEQUENCE of their own.
constexpr DerConstant id_of(const gf2x::Modulus& m) {
  constexpr int integer = 0x02;
  constexpr int oid = 0x06;
  constexpr int sequence = 0x30;
  DerConstant id;
  const auto number = [&](int n) { n < 0x80 ? id.append({integer, 1, n}) : id.append({integer, 2, n >> 8, n & 0xff}); };
  id.append({oid, 7, 0x2a, 0x86, 0x48, 0xce, 0x3d, 1, 2, sequence, 0});  // 1.2.840.10045.1.2
  const std::size_t start = id.size;
  number(m.degree);
  id.append({oid, 9, 0x2a, 0x86, 0x48, 0xce, 0x3d, 1, 2, 3, m.is_trinomial() ? 2 : 3});
  if (!m.is_trinomial()) {
    id.append({sequence, 9});  // its taps are all small
    number(m.taps[2]);
    number(m.taps[1]);
  }
  number(m.taps[0]);
  id.data[start - 1] = static_cast<std::uint8_t>(id.size - start);
  return id;
}

constexpr FieldParameters describe(const gf2x::Modulus& m) {
  FieldParameters field{
      .degree = m.degree, .type = "characteristic-two-field", .modulus_label = "Polynomial:", .id = id_of(m)};
  for (const int power : {m.degree, m.taps[0], m.taps[1], m.taps[2], 0}) {
    field.modulus.limb[power / limb_bits] |= Limb{1} << (power % limb_bits);
  }
  const FieldParameters::Trait basis{"basis-type", 0, m.is_trinomial() ? "tpBasis" : "ppBasis", "Basis Type:"};
  if (m.is_trinomial()) {
    field.traits = {{basis, {"m", m.degree}, {"tp", m.taps[0]}, {}, {}}};
  } else {
    field.traits = {{basis, {"m", m.degree}, {"k1", m.taps[2]}, {"k2", m.taps[1]}, {"k3", m.taps[0]}}};
  }
  return field;
}

template <int Degree>
constexpr FieldParameters gf2 = describe(all_fields[index_of_field(Degree)].modulus);

}  // namespace

// From SEC 2, version 1.0, and the tests compare them with libcrypto's; but curve2251 is RELIC's.
constinit const std::array<CurveParameters, 19> all_curves{{
    {.name = "sect113r1",
     .oid = secg(4),
     .seed = "10e723ab14d696e6768756151756febf8fcb49a9",
     .field = gf2<113>,
     .cofactor = 2,
     .a = "3088250ca6e7c7fe649ce85820f7",
     .b = "e8bee4d3e2260744188be0e9c723",
     .x = "9d73616f35f4ab1407d73562c10f",
     .y = "a52830277958ee84d1315ed31886",
     .order = "100000000000000d9ccec8a39e56f"},
    {.name = "sect113r2",
     .oid = secg(5),
     .seed = "10c0fb15760860def1eef4d696e676875615175d",
     .field = gf2<113>,
     .cofactor = 2,
     .a = "689918dbec7e5a0dd6dfc0aa55c7",
     .b = "95e9a9ec9b297bd4bf36e059184f",
     .x = "1a57a6a7b26ca5ef52fcdb8164797",
     .y = "b3adc94ed1fe674c06e695baba1d",
     .order = "10000000000000108789b2496af93"},
    {.name = "sect131r1",
     .oid = secg(22),
     .seed = "4d696e676875615175985bd3adbada21b43a97e2",
     .field = gf2<131>,
     .cofactor = 2,
     .a = "7a11b09a76b562144418ff3ff8c2570b8",
     .b = "217c05610884b63b9c6c7291678f9d341",
     .x = "81baf91fdf9833c40f9c181343638399",
     .y = "78c6e7ea38c001f73c8134b1b4ef9e150",
     .order = "400000000000000023123953a9464b54d"},
    {.name = "sect131r2",
     .oid = secg(23),
     .seed = "985bd3adbad4d696e676875615175a21b43a97e3",
     .field = gf2<131>,
     .cofactor = 2,
     .a = "3e5a88919d7cafcbf415f07c2176573b2",
     .b = "4b8266a46c55657ac734ce38f018f2192",
     .x = "356dcd8f2f95031ad652d23951bb366a8",
     .y = "648f06d867940a5366d9e265de9eb240f",
     .order = "400000000000000016954a233049ba98f"},
    {.name = "sect163k1",
     .nist_name = "K-163",
     .oid = secg(1),
     .field = gf2<163>,
     .cofactor = 2,
     .a = "1",
     .b = "1",
     .x = "2fe13c0537bbc11acaa07d793de4e6d5e5c94eee8",
     .y = "289070fb05d38ff58321f2e800536d538ccdaa3d9",
     .order = "4000000000000000000020108a2e0cc0d99f8a5ef"},
    {.name = "sect163r1",
     .oid = secg(2),
     .field = gf2<163>,
     .cofactor = 2,
     .a = "7b6882caaefa84f9554ff8428bd88e246d2782ae2",
     .b = "713612dcddcb40aab946bda29ca91f73af958afd9",
     .x = "369979697ab43897789566789567f787a7876a654",
     .y = "435edb42efafb2989d51fefce3c80988f41ff883",
     .order = "3ffffffffffffffffffff48aab689c29ca710279b"},
    {.name = "sect163r2",
     .nist_name = "B-163",
     .oid = secg(15),
     .field = gf2<163>,
     .cofactor = 2,
     .a = "1",
     .b = "20a601907b8c953ca1481eb10512f78744a3205fd",
     .x = "3f0eba16286a2d57ea0991168d4994637e8343e36",
     .y = "d51fbc6c71a0094fa2cdd545b11c5c0c797324f1",
     .order = "40000000000000000000292fe77e70c12a4234c33"},
    {.name = "sect193r1",
     .oid = secg(24),
     .seed = "103faec74d696e676875615175777fc5b191ef30",
     .field = gf2<193>,
     .cofactor = 2,
     .a = "17858feb7a98975169e171f77b4087de098ac8a911df7b01",
     .b = "fdfb49bfe6c3a89facadaa7a1e5bbc7cc1c2e5d831478814",
     .x = "1f481bc5f0ff84a74ad6cdf6fdef4bf6179625372d8c0c5e1",
     .y = "25e399f2903712ccf3ea9e3a1ad17fb0b3201b6af7ce1b05",
     .order = "1000000000000000000000000c7f34a778f443acc920eba49"},
    {.name = "sect193r2",
     .oid = secg(25),
     .seed = "10b7b4d696e676875615175137c8a16fd0da2211",
     .field = gf2<193>,
     .cofactor = 2,
     .a = "163f35a5137c2ce3ea6ed8667190b0bc43ecd69977702709b",
     .b = "c9bb9e8927d4d64c377e2ab2856a5b16e3efb7f61d4316ae",
     .x = "d9b67d192e0367c803f39e1a7e82ca14a651350aae617e8f",
     .y = "1ce94335607c304ac29e7defbd9ca01f596f927224cdecf6c",
     .order = "10000000000000000000000015aab561b005413ccd4ee99d5"},
    {.name = "sect233k1",
     .nist_name = "K-233",
     .oid = secg(26),
     .field = gf2<233>,
     .cofactor = 4,
     .a = "0",
     .b = "1",
     .x = "17232ba853a7e731af129f22ff4149563a419c26bf50a4c9d6eefad6126",
     .y = "1db537dece819b7f70f555a67c427a8cd9bf18aeb9b56e0c11056fae6a3",
     .order = "8000000000000000000000000000069d5bb915bcd46efb1ad5f173abdf"},
    {.name = "sect233r1",
     .nist_name = "B-233",
     .oid = secg(27),
     .seed = "74d59ff07f6b413d0ea14b344b20a2db049b50c3",
     .field = gf2<233>,
     .cofactor = 2,
     .a = "1",
     .b = "66647ede6c332c7f8c0923bb58213b333b20e9ce4281fe115f7d8f90ad",
     .x = "fac9dfcbac8313bb2139f1bb755fef65bc391f8b36f8f8eb7371fd558b",
     .y = "1006a08a41903350678e58528bebf8a0beff867a7ca36716f7e01f81052",
     .order = "1000000000000000000000000000013e974e72f8a6922031d2603cfe0d7"},
    {.name = "sect239k1",
     .oid = secg(3),
     .field = gf2<239>,
     .cofactor = 4,
     .a = "0",
     .b = "1",
     .x = "29a0b6a887a983e9730988a68727a8b2d126c44cc2cc7b2a6555193035dc",
     .y = "76310804f12e549bdb011c103089e73510acb275fc312a5dc6b76553f0ca",
     .order = "2000000000000000000000000000005a79fec67cb6e91f1c1da800e478a5"},
    {.name = "sect283k1",
     .nist_name = "K-283",
     .oid = secg(16),
     .field = gf2<283>,
     .cofactor = 4,
     .a = "0",
     .b = "1",
     .x = "503213f78ca44883f1a3b8162f188e553cd265f23c1567a16876913b0c2ac2458492836",
     .y = "1ccda380f1c9e318d90f95d07e5426fe87e45c0e8184698e45962364e34116177dd2259",
     .order = "1ffffffffffffffffffffffffffffffffffe9ae2ed07577265dff7f94451e061e163c61"},
    {.name = "sect283r1",
     .nist_name = "B-283",
     .oid = secg(17),
     .seed = "77e2b07370eb0f832a6dd5b62dfc88cd06bb84be",
     .field = gf2<283>,
     .cofactor = 2,
     .a = "1",
     .b = "27b680ac8b8596da5a4af8a19a0303fca97fd7645309fa2a581485af6263e313b79a2f5",
     .x = "5f939258db7dd90e1934f8c70b0dfec2eed25b8557eac9c80e2e198f8cdbecd86b12053",
     .y = "3676854fe24141cb98fe6d4b20d02b4516ff702350eddb0826779c813f0df45be8112f4",
     .order = "3ffffffffffffffffffffffffffffffffffef90399660fc938a90165b042a7cefadb307"},
    {.name = "sect409k1",
     .nist_name = "K-409",
     .oid = secg(36),
     .field = gf2<409>,
     .cofactor = 4,
     .a = "0",
     .b = "1",
     .x = "60f05f658f49c1ad3ab1890f7184210efd0987e307c84c27accfb8f9f67cc2c460189eb5aaaa62ee222eb1b35540cfe9023746",
     .y = "1e369050b7c4e42acba1dacbf04299c3460782f918ea427e6325165e9ea10e3da5f6c42e9c55215aa9ca27a5863ec48d8e0286b",
     .order = "7ffffffffffffffffffffffffffffffffffffffffffffffffffe5f83b2d4ea20400ec4557d5ed3e3e7ca5b4b5c83b8e01e5fcf"},
    {.name = "sect409r1",
     .nist_name = "B-409",
     .oid = secg(37),
     .seed = "4099b5a457f9d69f79213d094c4bcd4d4262210b",
     .field = gf2<409>,
     .cofactor = 2,
     .a = "1",
     .b = "21a5c2c8ee9feb5c4b9a753b7b476b7fd6422ef1f3dd674761fa99d6ac27c8a9a197b272822f6cd57a55aa4f50ae317b13545f",
     .x = "15d4860d088ddb3496b0c6064756260441cde4af1771d4db01ffe5b34e59703dc255a868a1180515603aeab60794e54bb7996a7",
     .y = "61b1cfab6be5f32bbfa78324ed106a7636b9c5a7bd198d0158aa4f5488d08f38514f1fdf4b4f40d2181b3681c364ba0273c706",
     .order =
         "10000000000000000000000000000000000000000000000000001e2aad6a612f33307be5fa47c3c9e052f838164cd37d9a21173"},
    {.name = "sect571k1",
     .nist_name = "K-571",
     .oid = secg(38),
     .field = gf2<571>,
     .cofactor = 4,
     .a = "0",
     .b = "1",
     .x = "26eb7a859923fbc82189631f8103fe4ac9ca2970012d5d46024804801841ca4437095849"
          "3b205e647da304db4ceb08cbbd1ba39494776fb988b47174dca88c7e2945283a01c8972",
     .y = "349dc807f4fbf374f4aeade3bca95314dd58cec9f307a54ffc61efc006d8a2c9d4979c0a"
          "c44aea74fbebbb9f772aedcb620b01a7ba7af1b320430c8591984f601cd4c143ef1c7a3",
     .order = "200000000000000000000000000000000000000000000000000000000000000000000001"
              "31850e1f19a63e4b391a8db917f4138b630d84be5d639381e91deb45cfe778f637c1001"},
    {.name = "sect571r1",
     .nist_name = "B-571",
     .oid = secg(39),
     .seed = "2aa058f73a0e33ab486b0f610410c53a7f132310",
     .field = gf2<571>,
     .cofactor = 2,
     .a = "1",
     .b = "2f40e7e2221f295de297117b7f3d62f5c6a97ffcb8ceff1cd6ba8ce4a9a18ad84ffabbd8"
          "efa59332be7ad6756a66e294afd185a78ff12aa520e4de739baca0c7ffeff7f2955727a",
     .x = "303001d34b856296c16c0d40d3cd7750a93d1d2955fa80aa5f40fc8db7b2abdbde53950f"
          "4c0d293cdd711a35b67fb1499ae60038614f1394abfa3b4c850d927e1e7769c8eec2d19",
     .y = "37bf27342da639b6dccfffeb73d69d78c6c27a6009cbbca1980f8533921e8a684423e43b"
          "ab08a576291af8f461bb2a8b3531d2f0485c19b16e2f1516e23dd3c1a4827af1b8ac15b",
     .order = "3ffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffffe"
              "661ce18ff55987308059b186823851ec7dd9ca1161de93d5174d66e8382e9bb2fe84e47"},
    {.name = "curve2251",
     .field = gf2<251>,
     .cofactor = 4,
     .a = "0",
     .b = "2387",
     .x = "6ad0278d8686f4ba4250b2de565f0a373aa54d9a154abefacb90dc03501d57c",
     .y = "50b1d29dad5616363249f477b05a1592ba16045be1a9f218180c5150abe8573",
     .order = "1fffffffffffffffffffffffffffffff3e3aa131a2e1a8200bef3b9abb767e1"},
}};

}  // namespace meshcrypt::ec::binary
