// The module in other people's processes: threads, fork, unloading, several library contexts, and memory running out.
#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <atomic>
#include <latch>
#include <thread>

#include "tests/ecdsa/evp.hpp"

namespace meshcrypt::test {
namespace {

// Counts OpenSSL's allocations, ours among them, and can make one fail.
struct Allocations {
  static inline std::atomic<long> count{0};
  static inline std::atomic<long> ours{0};
  static inline std::atomic<long> failing_one_of_ours{-1};

  static void* allocate(std::size_t size, const char* file, int /*line*/) {
    ++count;
    const bool is_ours = file != nullptr && std::string_view{file}.find("provider/") != std::string_view::npos;
    return is_ours && ours++ == failing_one_of_ours ? nullptr : std::malloc(size);
  }
  static void* reallocate(void* block, std::size_t size, const char* /*file*/, int /*line*/) {
    return std::realloc(block, size);
  }
  static void release(void* block, const char* /*file*/, int /*line*/) { std::free(block); }

  static inline const bool installed = CRYPTO_set_mem_functions(allocate, reallocate, release) == 1;
};

bool signs_and_verifies(const Evp& evp, const Pkey& key) {
  const Buffer message = bytes_of("message");
  const auto signature = evp.sign_message(key, "SHA256", message);
  return signature && evp.verify_message(key, "SHA256", message, *signature);
}

std::string backend_of(const Library& library) {
  const char* name = "";
  OSSL_PARAM request[] = {OSSL_PARAM_utf8_ptr("backend", &name, 0), OSSL_PARAM_END};
  OSSL_PROVIDER_get_params(library.meshcrypt(), request);
  return name;
}

class Lifecycle : public BackendTest {};

// The threads race to set up a curve, to make each key's twin, and to earn every kind of table.
TEST_P(Lifecycle, ThreadsShareKeys) {
  const Library library{GetParam()};
  const Evp evp{library.get()};
  const Pkey key = evp.generate("sect113r1");
  const Pkey koblitz = evp.generate("sect163k1");
  const Pkey handed_on = evp.generate("secp112r1");
  const Buffer secret = evp.derive(key, key).value();
  constexpr int count = 4;
  std::latch start{count};
  std::vector<std::jthread> threads;
  threads.reserve(count);
  for (int i = 0; i < count; ++i) {
    threads.emplace_back([&] {
      start.arrive_and_wait();
      EXPECT_TRUE(evp.import_private("sect131r1", 1));
      EXPECT_EQ(octets(koblitz, OSSL_PKEY_PARAM_PUB_KEY), octets(koblitz, OSSL_PKEY_PARAM_ENCODED_PUBLIC_KEY));
      for (int round = 0; round < 10; ++round) {
        EXPECT_TRUE(signs_and_verifies(evp, koblitz));
        EXPECT_EQ(evp.derive(key, key), secret);
      }
      EXPECT_TRUE(signs_and_verifies(evp, handed_on));
    });
  }
}

MESHCRYPT_ON_EVERY_BACKEND(Lifecycle);

// The first search for a decoder settles their order, and no thread may slip past ours meanwhile.
TEST(Threads, RaceToReadTheFirstKey) {
  const Buffer at_infinity = from_hex("3016301006072a8648ce3d020106052b8104002203020000");
  for (int round = 0; round < (slow_build ? 2 : 20); ++round) {
    const Library library{std::nullopt};
    constexpr int count = 4;
    std::latch start{count};
    std::array<std::jthread, count> threads;
    for (std::jthread& thread : threads) {
      thread = std::jthread{[&] {
        start.arrive_and_wait();
        EXPECT_FALSE(Evp{library.get()}.decode(at_infinity));
        EXPECT_TRUE(errors_mention("the point is at infinity"));
      }};
    }
  }
}

TEST(Fork, TheChildSignsWithANonceOfItsOwn) {
  const Library library{std::nullopt};
  const Evp evp{library.get()};
  const Pkey key = evp.generate("sect163k1");
  const PkeyContext context = evp.start(EVP_PKEY_sign_init_ex, key);
  const Buffer digest(20, 1);
  ASSERT_TRUE(sign_with(context, digest) && sign_with(context, digest));  // the second leaves random bytes in hand
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const pid_t child = fork();
  const Buffer signature = sign_with(context, digest).value_or(Buffer{});
  if (child == 0) _exit(write(ends[1], signature.data(), signature.size()) > 0 ? 0 : 1);
  int status = -1;
  waitpid(child, &status, 0);
  ASSERT_EQ(status, 0);
  Buffer childs(100);
  childs.resize(static_cast<std::size_t>(read(ends[0], childs.data(), childs.size())));
  std::ranges::for_each(ends, close);
  EXPECT_TRUE(evp.verify(key, digest, childs));
  EXPECT_NE(childs, signature);
}

TEST(Contexts, AreIndependentAndTheLastOneUnloadsTheModule) {
  const std::string path = std::string{module_directory()} + "/meshcrypt.so";
  const auto is_mapped = [&] { return Handle<void, dlclose>{dlopen(path.c_str(), RTLD_NOW | RTLD_NOLOAD)} != nullptr; };
  for (int round = 0; round < 2; ++round) {
    auto first = std::make_unique<Library>(Backend::portable);
    {
      const Library second{std::nullopt};
      EXPECT_EQ(backend_of(*first), "portable");
      EXPECT_EQ(backend_of(second), name_of(fastest_backend()));
      const Evp evp{second.get()};
      const Pkey key = evp.copy(Evp{first->get()}.generate("sect163k1"));
      first.reset();
      EXPECT_TRUE(is_mapped());
      EXPECT_TRUE(signs_and_verifies(evp, key));
      EXPECT_TRUE(signs_and_verifies(evp, evp.generate("P-256")));
      EXPECT_TRUE(signs_and_verifies(evp, evp.generate("P-521")));
    }
    EXPECT_FALSE(is_mapped());
  }
}

TEST(Contexts, AKeyOutlivesTheUnloadingOfItsProvider) {
  const Library library;
  OSSL_PROVIDER_set_default_search_path(library.get(), module_directory());
  OSSL_PROVIDER* provider = OSSL_PROVIDER_load(library.get(), "meshcrypt");
  const Pkey key{EVP_PKEY_Q_keygen(library.get(), "provider=meshcrypt", "EC", "sect163k1")};
  ASSERT_TRUE(key);
  OSSL_PROVIDER_unload(provider);
  const Evp stock{stock_library()};
  EXPECT_TRUE(signs_and_verifies(stock, stock.copy(key)));
}

TEST(Contexts, WithoutAnotherProviderTheErrorSaysSo) {
  const Handle<OSSL_LIB_CTX, OSSL_LIB_CTX_free> library{OSSL_LIB_CTX_new()};
  OSSL_PROVIDER_set_default_search_path(library.get(), module_directory());
  const Handle<OSSL_PROVIDER, OSSL_PROVIDER_unload> provider{OSSL_PROVIDER_load(library.get(), "meshcrypt")};
  EXPECT_FALSE(Evp{library.get()}.generate("sect163k1"));
  EXPECT_TRUE(errors_mention("load the default provider too"));
}

TEST(Memory, VerifyingAndDerivingAllocateNothingAndSigningOnlyForItsHash) {
  ASSERT_TRUE(Allocations::installed);
  const Library library{std::nullopt};
  const Evp evp{library.get()};
  const Pkey key = evp.generate("sect163k1");
  const Buffer digest(20, 1);
  const PkeyContext signer = evp.start(EVP_PKEY_sign_init_ex, key);
  const PkeyContext verifier = evp.start(EVP_PKEY_verify_init_ex, key);
  const PkeyContext deriver = evp.start(EVP_PKEY_derive_init_ex, key);
  ASSERT_EQ(EVP_PKEY_derive_set_peer(deriver.get(), key.get()), 1);
  Buffer out = sign_with(signer, digest).value();

  const long before = Allocations::count;
  std::size_t size = out.size();
  EXPECT_EQ(EVP_PKEY_verify(verifier.get(), out.data(), size, digest.data(), digest.size()), 1);
  EXPECT_EQ(EVP_PKEY_derive(deriver.get(), out.data(), &size), 1);
  EXPECT_EQ(Allocations::count, before);
  EXPECT_TRUE(sign_with(signer, digest));
  EXPECT_LE(Allocations::count, before + 2) << "OpenSSL 3.0 makes a digest's state anew each time it is started";
}

TEST(Memory, EachFailedAllocationIsAnError) {
  const Library library{std::nullopt};
  const auto work = [&] {
    const Pkey key{EVP_PKEY_Q_keygen(library.get(), "provider=meshcrypt", "EC", "sect113r1")};
    const Pkey copy{key ? EVP_PKEY_dup(key.get()) : nullptr};
    const PkeyContext context{copy ? EVP_PKEY_CTX_new_from_pkey(library.get(), copy.get(), "provider=meshcrypt")
                                   : nullptr};
    return context && EVP_PKEY_sign_init(context.get()) == 1 && PkeyContext{EVP_PKEY_CTX_dup(context.get())};
  };
  ASSERT_TRUE(work());
  Allocations::ours = 0;
  ASSERT_TRUE(work());
  const long needed = Allocations::ours;
  EXPECT_GE(needed, 5);
  for (long i = 0; i < needed; ++i) {
    Allocations::ours = 0;
    Allocations::failing_one_of_ours = i;
    EXPECT_FALSE(work()) << i;
    EXPECT_TRUE(errors_mention("malloc failure")) << i;
  }
  Allocations::failing_one_of_ours = -1;
}

}  // namespace
}  // namespace meshcrypt::test
