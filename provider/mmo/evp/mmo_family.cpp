#include "provider/mmo/evp/mmo_family.hpp"

#include <meshcrypt.h>
#include <openssl/core_names.h>

#include "provider/glue/memory.hpp"
#include "provider/glue/operations.hpp"
#include "provider/glue/params.hpp"
#include "provider/mmo/hash.hpp"

namespace meshcrypt::mmo {
namespace {

struct Digest {
  explicit Digest(const Provider& owner) : provider(owner), hash(family<MmoFamily>(owner).kernel) {}

  const Provider& provider;
  Hash hash;
};

void* new_digest(void* provider) { return create<Digest>(as<Provider>(provider), as<Provider>(provider)); }

void* duplicate_digest(void* context) { return create<Digest>(as<Digest>(context).provider, as<Digest>(context)); }

int start_digest(void* context, const OSSL_PARAM /*params*/[]) {
  auto& self = as<Digest>(context);
  self.hash = Digest{self.provider}.hash;
  return 1;
}

int update_digest(void* context, const unsigned char* data, std::size_t size) {
  auto& self = as<Digest>(context);
  return self.hash.update({data, size}) ||
         self.provider.fail(Reason::limit_exceeded, "AES-MMO takes at most %zu bytes", Hash::max_message_size);
}

int finish_digest(void* context, unsigned char* out, std::size_t* size, std::size_t room) {
  auto& self = as<Digest>(context);
  if (room < block_size) {
    return self.provider.fail(Reason::buffer_too_small, "the digest needs %zu bytes, not %zu", block_size, room);
  }
  self.hash.finish(std::span<std::uint8_t, block_size>{out, block_size});
  *size = block_size;
  return 1;
}

constexpr OSSL_PARAM digest_params[] = {
    OSSL_PARAM_size_t(OSSL_DIGEST_PARAM_BLOCK_SIZE, nullptr),
    OSSL_PARAM_size_t(OSSL_DIGEST_PARAM_SIZE, nullptr),
    OSSL_PARAM_END,
};

int get_digest_params(OSSL_PARAM params[]) {
  return std::ranges::all_of(std::span{digest_params}.first<2>(), [&](const OSSL_PARAM& known) {
    OSSL_PARAM* asked = OSSL_PARAM_locate(params, known.key);
    return asked == nullptr || OSSL_PARAM_set_size_t(asked, block_size) == 1;
  });
}

const OSSL_PARAM* gettable_digest_params(void* /*provider*/) { return digest_params; }

const DispatchTable<DigestFunctions> digest_table{{
    .create = new_digest,
    .free = destroy<Digest>,
    .dup = duplicate_digest,
    .init = start_digest,
    .update = update_digest,
    .finish = finish_digest,
    .get_params = get_digest_params,
    .gettable_params = gettable_digest_params,
}};

}  // namespace

bool MmoFamily::offer(AlgorithmLists& lists) {
  lists.add(OSSL_OP_DIGEST, {MESHCRYPT_DIGEST_AES_MMO, our_property, digest_table.get(), "meshcrypt AES-MMO"});
  return true;
}

}  // namespace meshcrypt::mmo
