// Decoders of EC keys. Every key passes through here, so that none at infinity gets in. We read the strict form of a
// key on one of our curves. The next provider reads all else, and we then take its key over.
//
// Each decoder slows every program's search for one, so there are only two. OpenSSL also offers the one for PKCS#8 the
// structures of SEC 1.
#include "provider/ecdsa/evp/functions.hpp"
#include "provider/ecdsa/evp/next_decoder.hpp"

namespace meshcrypt::ecdsa {
namespace {

// One call to decode. Its functions return false after an error, and leave the key empty if the input is not for us.
class Decoding {
 public:
  Decoding(const Provider& provider, const KeyInput& input, int selection, Key& key)
      : provider_(provider), input_(input), selection_(selection), key_(key) {}

  bool public_key() {
    return read(split_container(Container::subject_public_key_info, input_.bytes())) &&
           hand_on("structure=SubjectPublicKeyInfo");
  }

  bool private_key_or_parameters() {
    if (selection_ == 0 || selects_private_key(selection_)) {
      if (!read(split_container(Container::private_key_info, input_.bytes())) ||
          !read(split_private_key(input_.bytes())) || !hand_on("structure=PrivateKeyInfo")) {
        return false;
      }
    }
    return (selects_private_key(selection_) || read(KeyPieces{input_.bytes(), {}, {}})) &&
           hand_on("structure=type-specific");
  }

  [[nodiscard]] bool found() const { return key_.curve() != nullptr || key_.twin() != nullptr; }

 private:
  bool read(const std::optional<KeyPieces>& pieces) {
    if (found() || !pieces) return true;
    if (!is_finite(provider_, pieces->point.value_or(Bytes{})) || !read_parameters(pieces->parameters, key_))
      return false;
    if (key_.curve() != nullptr) return read_numbers(*pieces);
    const NextProvider* next = family<EcFamily>(provider_).next_if_any();
    if (next == nullptr) return true;
    Twin twin = common_public_twin(provider_, *next, *pieces);
    return !twin || key_.adopt(twin.release());
  }

  bool read_numbers(const KeyPieces& pieces) {
    if (pieces.scalar && !key_.set_private(*pieces.scalar)) return false;
    if (pieces.point) return key_.set_public(*pieces.point);
    if (!pieces.scalar) return true;
    key_.settings.include_public = false;
    return key_.derive_public();
  }

  bool hand_on(std::string_view structure) {
    const NextProvider* next = found() ? nullptr : family<EcFamily>(provider_).next_if_any();
    if (next == nullptr) return true;
    Twin twin = decoded_twin(*next, structure, input_, selection_);
    return !twin || (has_finite_point(provider_, *next, twin.get()) && key_.take_over(twin.release()));
  }

  const Provider& provider_;
  const KeyInput& input_;
  int selection_;
  Key& key_;
};

// Only a container that plainly names another algorithm is passed over unread: BER can hide id-ecPublicKey from us, but
// not from the next provider. Explicit parameters start like a PrivateKeyInfo, with their field type as its algorithm.
bool is_another_type(Container container, Bytes input) {
  const Bytes algorithm = algorithm_of(container, input);
  const Bytes x9_62 = Bytes{ec_public_key_oid}.first(5);  // the arc of id-ecPublicKey and of the field types
  return !algorithm.empty() && std::ranges::mismatch(x9_62, algorithm).in1 != x9_62.end();
}

int decode(const DecodeRequest& request) {
  const auto& [provider, container, input, selection, callback, argument] = request;
  if (is_another_type(container, input.bytes())) return 1;
  Owned<Key> key{create<Key>(provider, provider)};
  if (!key) return 0;
  Decoding decoding{provider, input, selection, *key};
  const bool is_private = container == Container::private_key_info;
  if (!(is_private ? decoding.private_key_or_parameters() : decoding.public_key())) return 0;
  return decoding.found() ? deliver_key("EC", key.release(), free_key, callback, argument) : 1;
}

}  // namespace

void offer_decoders(AlgorithmLists& lists) {
  constexpr int private_parts = OSSL_KEYMGMT_SELECT_PRIVATE_KEY | OSSL_KEYMGMT_SELECT_ALL_PARAMETERS;
  DecoderPair<decode, export_key, private_parts>::offer(lists, "EC");
}

}  // namespace meshcrypt::ecdsa
