#include "provider/ecdsa/evp/next_decoder.hpp"

#include <openssl/core_names.h>
#include <openssl/err.h>

#include "provider/glue/dispatch.hpp"

namespace meshcrypt::ecdsa {
namespace {

using namespace std::string_view_literals;

struct CommonCurve {
  const char* name;
  std::string_view oid;  // DER
};

constexpr std::array<CommonCurve, EcFamily::common_curve_count> common_curves{{
    {"prime256v1", "\x06\x08\x2a\x86\x48\xce\x3d\x03\x01\x07"sv},
    {"secp384r1", "\x06\x05\x2b\x81\x04\x00\x22"sv},
    {"secp521r1", "\x06\x05\x2b\x81\x04\x00\x23"sv},
}};

Twin twin_on(const NextProvider& next, const char* curve) {
  const OSSL_PARAM params[] = {
      OSSL_PARAM_construct_utf8_string(OSSL_PKEY_PARAM_GROUP_NAME, const_cast<char*>(curve), 0), OSSL_PARAM_END};
  Twin twin = next.own(next.key.create(next.context));
  if (twin && next.key.import_from(twin.get(), OSSL_KEYMGMT_SELECT_ALL_PARAMETERS, params) != 1) twin.reset();
  return twin;
}

// The next provider's decoders hand over their key through this callback.
struct Receiver {
  static int receive(const OSSL_PARAM params[], void* self) {
    const OSSL_PARAM* reference = OSSL_PARAM_locate_const(params, OSSL_OBJECT_PARAM_REFERENCE);
    auto& [next, twin] = as<Receiver>(self);
    if (reference != nullptr) twin.reset(next.key.load(reference->data, reference->data_size));
    return 1;
  }

  const NextProvider& next;
  Twin twin;
};

}  // namespace

Twin common_public_twin(const Provider& provider, const NextProvider& next, const KeyPieces& pieces) {
  const std::string_view parameters{reinterpret_cast<const char*>(pieces.parameters.data()), pieces.parameters.size()};
  const auto* curve = std::ranges::find(common_curves, parameters, &CommonCurve::oid);
  if (curve == common_curves.end() || pieces.scalar || !pieces.point) return next.own(nullptr);

  ERR_set_mark();
  const void* blank =
      once(family<EcFamily>(provider).blank_twin(static_cast<std::size_t>(curve - common_curves.begin())),
           [&] { return twin_on(next, curve->name); });
  Twin twin = next.own(blank == nullptr ? nullptr : next.key.dup(blank, OSSL_KEYMGMT_SELECT_ALL));
  const OSSL_PARAM point[] = {
      OSSL_PARAM_construct_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY,
                                        const_cast<std::uint8_t*>(pieces.point->data()), pieces.point->size()),
      OSSL_PARAM_END};
  if (twin && next.key.set_params(twin.get(), point) != 1) twin.reset();
  ERR_pop_to_mark();
  return twin;
}

Twin decoded_twin(const NextProvider& next, std::string_view structure, const KeyInput& input, int selection) {
  DecoderFunctions decoder;
  if (!take_functions(decoder, next.implementation(OSSL_OP_DECODER, "EC", structure),
                      {OSSL_FUNC_DECODER_DOES_SELECTION, OSSL_FUNC_DECODER_EXPORT_OBJECT})) {
    return next.own(nullptr);
  }
  Receiver receiver{next, next.own(nullptr)};
  ERR_set_mark();
  OSSL_CORE_BIO* in = input.rewound();
  if (void* context = in == nullptr ? nullptr : decoder.create(next.context)) {
    decoder.decode(context, in, selection, Receiver::receive, &receiver, nullptr, nullptr);
    decoder.free(context);
  }
  ERR_pop_to_mark();
  return std::move(receiver.twin);
}

// At infinity the encoding is one zero byte. The default provider gives that and then fails, since it took the byte for
// the key's point format, so only the size tells.
bool has_finite_point(const Provider& provider, const NextProvider& next, void* twin) {
  if (next.key.has(twin, OSSL_KEYMGMT_SELECT_PUBLIC_KEY) != 1) return true;
  OSSL_PARAM request[] = {OSSL_PARAM_octet_string(OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY, nullptr, 0), OSSL_PARAM_END};
  ERR_set_mark();
  next.key.get_params(twin, request);
  ERR_pop_to_mark();
  constexpr std::array<std::uint8_t, 1> infinity{};
  return (OSSL_PARAM_modified(request) != 0 && request[0].return_size > 1) || is_finite(provider, infinity);
}

}  // namespace meshcrypt::ecdsa
