// A provider module that stands in for meshcrypt.so and shows which of its functions a program used.
//
// It loads the real module from $WITNESS_MODULE and passes everything through. The first time that one of the functions
// below succeeds, it appends a line such as "sign :ECDSA:" to the file $WITNESS_LOG.
#include <dlfcn.h>
#include <openssl/core.h>
#include <openssl/core_dispatch.h>

#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <utility>
#include <vector>

namespace {

struct Watched {
  int operation;
  int function;
  const char* verb;
  bool may_only_measure = false;  // with a null second argument it reports a size, and does no work
};

constexpr Watched watched[] = {
    {OSSL_OP_KEYMGMT, OSSL_FUNC_KEYMGMT_GEN, "generate"},
    {OSSL_OP_KEYMGMT, OSSL_FUNC_KEYMGMT_VALIDATE, "validate"},
    {OSSL_OP_SIGNATURE, OSSL_FUNC_SIGNATURE_SIGN, "sign", true},
    {OSSL_OP_SIGNATURE, OSSL_FUNC_SIGNATURE_DIGEST_SIGN, "sign", true},
    {OSSL_OP_SIGNATURE, OSSL_FUNC_SIGNATURE_DIGEST_SIGN_FINAL, "sign", true},
    {OSSL_OP_SIGNATURE, OSSL_FUNC_SIGNATURE_VERIFY, "verify"},
    {OSSL_OP_SIGNATURE, OSSL_FUNC_SIGNATURE_DIGEST_VERIFY, "verify"},
    {OSSL_OP_SIGNATURE, OSSL_FUNC_SIGNATURE_DIGEST_VERIFY_FINAL, "verify"},
    {OSSL_OP_KEYEXCH, OSSL_FUNC_KEYEXCH_DERIVE, "derive", true},
    {OSSL_OP_KDF, OSSL_FUNC_KDF_DERIVE, "derive"},
    {OSSL_OP_CIPHER, OSSL_FUNC_CIPHER_UPDATE, "cipher"},
    {OSSL_OP_CIPHER, OSSL_FUNC_CIPHER_CIPHER, "cipher"},
};

// Every watched function takes at most six integers or pointers and returns one, so on the ABIs that we support a
// single type can relay them all.
using Word = std::uintptr_t;
using Function = Word (*)(Word, Word, Word, Word, Word, Word);

struct Slot {
  Function real;
  const Watched* kind;
  const char* names;
  bool logged;
};

constexpr std::size_t max_slots = 160;
std::array<Slot, max_slots> slots;
std::size_t slots_used = 0;

Word call(Slot& slot, Word a, Word b, Word c, Word d, Word e, Word f) {
  const Word result = slot.real(a, b, c, d, e, f);
  const bool returns_pointer = slot.kind->operation == OSSL_OP_KEYMGMT && slot.kind->function == OSSL_FUNC_KEYMGMT_GEN;
  const bool succeeded = returns_pointer ? result != 0 : static_cast<int>(result) > 0;
  const bool only_measured = slot.kind->may_only_measure && b == 0;
  if (succeeded && !only_measured && !std::exchange(slot.logged, true)) {
    std::FILE* log = std::fopen(std::getenv("WITNESS_LOG"), "a");
    if (log == nullptr) std::abort();
    std::fprintf(log, "%s :%s:\n", slot.kind->verb, slot.names);
    std::fclose(log);
  }
  return result;
}

template <std::size_t Index>
Word relay(Word a, Word b, Word c, Word d, Word e, Word f) {
  return call(slots[Index], a, b, c, d, e, f);
}

constexpr auto relays = []<std::size_t... Index>(std::index_sequence<Index...>) {
  return std::array<Function, max_slots>{relay<Index>...};
}(std::make_index_sequence<max_slots>{});

// The copy is never freed: OpenSSL may use it while the process exits.
OSSL_DISPATCH* copy_of(const OSSL_DISPATCH* functions) {
  auto* copy = new std::vector<OSSL_DISPATCH>;
  do {
    copy->push_back(*functions);
  } while (functions++->function_id != 0);
  return copy->data();
}

const OSSL_DISPATCH* watch(int operation, const OSSL_ALGORITHM& algorithm) {
  OSSL_DISPATCH* functions = copy_of(algorithm.implementation);
  for (OSSL_DISPATCH* entry = functions; entry->function_id != 0; ++entry) {
    for (const Watched& kind : watched) {
      if (kind.operation != operation || kind.function != entry->function_id) continue;
      slots.at(slots_used) = {reinterpret_cast<Function>(entry->function), &kind, algorithm.algorithm_names, false};
      entry->function = reinterpret_cast<void (*)()>(relays.at(slots_used++));
    }
  }
  return functions;
}

OSSL_FUNC_provider_query_operation_fn* real_query_operation = nullptr;

const OSSL_ALGORITHM* query_operation(void* context, int operation, int* no_cache) {
  static auto& lists = *new std::map<int, std::vector<OSSL_ALGORITHM>>;
  const OSSL_ALGORITHM* algorithm = real_query_operation(context, operation, no_cache);
  if (algorithm == nullptr) return nullptr;
  auto& list = lists[operation];
  if (list.empty()) {
    for (; algorithm->algorithm_names != nullptr; ++algorithm) {
      list.emplace_back(*algorithm).implementation = watch(operation, *algorithm);
    }
    list.emplace_back();
  }
  return list.data();
}

}  // namespace

extern "C" int OSSL_provider_init(const OSSL_CORE_HANDLE* handle, const OSSL_DISPATCH* in, const OSSL_DISPATCH** out,
                                  void** provctx) {
  void* module = dlopen(std::getenv("WITNESS_MODULE"), RTLD_NOW);
  if (module == nullptr) {
    std::fprintf(stderr, "witness: %s\n", dlerror());
    return 0;
  }
  auto* init = reinterpret_cast<OSSL_provider_init_fn*>(dlsym(module, "OSSL_provider_init"));
  if (init == nullptr || init(handle, in, out, provctx) == 0) return 0;

  OSSL_DISPATCH* functions = copy_of(*out);
  for (OSSL_DISPATCH* entry = functions; entry->function_id != 0; ++entry) {
    if (entry->function_id != OSSL_FUNC_PROVIDER_QUERY_OPERATION) continue;
    real_query_operation = OSSL_FUNC_provider_query_operation(entry);
    entry->function = reinterpret_cast<void (*)()>(query_operation);
  }
  *out = functions;
  return 1;
}
