// A key type that OpenSSL does not know, and whose keys are byte strings.
#pragma once

#include <optional>

#include "provider/glue/family.hpp"
#include "provider/glue/operations.hpp"
#include "provider/rawkey/parts.hpp"

// A GUID arc, which needs no registration. A macro, to join the two strings.
#define MESHCRYPT_OID(suffix) "1.2.840.113556.1.8000.2554.38615.4957.15606.17535.47535.7047817.7188320." suffix

namespace meshcrypt::rawkey {

// An OID, as text and as the DER of an AlgorithmIdentifier without parameters.
class Identifier {
 public:
  consteval Identifier(const char* dotted) : dotted_(dotted) {
    std::uint32_t carried = 0;  // the first two arcs share a number
    for (const char* next = dotted; *next != '\0';) {
      const bool is_first = next == dotted;
      std::uint32_t arc = 0;
      for (; *next != '\0' && *next != '.'; ++next) arc = 10 * arc + static_cast<std::uint32_t>(*next - '0');
      if (*next == '.') ++next;
      if (!is_first) append(carried + arc);
      carried = is_first ? 40 * arc : 0;
    }
    der_[1] = static_cast<std::uint8_t>(size_ - 2);
    der_[3] = static_cast<std::uint8_t>(size_ - 4);
  }

  [[nodiscard]] constexpr const char* dotted() const { return dotted_; }
  [[nodiscard]] constexpr Bytes algorithm() const { return Bytes{der_}.first(size_); }
  [[nodiscard]] constexpr Bytes contents() const { return algorithm().subspan(4); }

 private:
  constexpr void append(std::uint32_t arc, std::uint8_t more = 0) {
    if (arc >= 0x80) append(arc >> 7, 0x80);
    der_[size_++] = static_cast<std::uint8_t>((arc & 0x7f) | more);
  }

  const char* dotted_;
  std::array<std::uint8_t, 40> der_{0x30, 0, 0x06, 0};
  std::size_t size_ = 4;
};

struct TypeFacts {
  // The only name. OpenSSL 3.5 compares no more than 63 characters of one, so the OIDs would all name the same type.
  const char* name;
  Identifier key_identifier;

  // A scheme that signs the message itself has no digest, and its signatures take the key's name and OID.
  const char* digest;
  const char* signature_name;
  Identifier signature_identifier;

  // The largest, if they vary.
  std::size_t public_key_size;
  std::size_t private_key_size;
  std::size_t max_output_size;  // a signature, or a shared secret

  int bits;
  int security_bits;
  const char* strength;  // for the text form of a key

  const OSSL_PARAM* recipe_params = nullptr;  // those of a Recipe that it takes, if any
};

// What its keys do.
struct Operation {
  int id;  // OSSL_OP_SIGNATURE or OSSL_OP_KEYEXCH
  const OSSL_DISPATCH* functions;
};

enum class Part { private_key, public_key };

// What the caller gave key generation.
struct Recipe {
  static constexpr std::size_t max_size = 1024;

  std::optional<ct::Secret<Bounded<max_size>>> seed, identity;
  PrivatePart parent;  // of the key that the context was made on
};

// OpenSSL looks at no more of a long name, with its terminator.
inline constexpr std::size_t name_size = 50;

// Up to so many names, joined by colons.
template <std::size_t Count>
using Names = std::array<char, Count * name_size>;
void add_name(std::span<char> names, const char* name);

// A scheme derives a class from this for each of its parameter sets. A Catalogue must come after them.
class KeyType : public Family, public TypeFacts {
 public:
  // Each raises an error when it returns false. The last two see only keys of a size that is allowed.
  [[nodiscard]] virtual bool allows_size(Part part, std::size_t size) const;
  [[nodiscard]] virtual bool generate(const Recipe& recipe, PrivatePart& key) const = 0;
  [[nodiscard]] virtual bool derive_public_key(Bytes private_key, PublicPart& key) const = 0;  // and validate
  [[nodiscard]] virtual bool validate_public_key(PublicPart& key) const = 0;

  // Registers the OIDs, offers key management and the operation, and enters the KeyTypeList.
  bool offer(AlgorithmLists& lists) final;

  [[nodiscard]] const char* names() const { return names_.data(); }
  [[nodiscard]] const char* long_name() const { return long_name_.data(); }
  [[nodiscard]] bool needs_own_decoders() const { return needs_own_decoders_; }

 protected:
  template <class Self>
  KeyType(Provider& provider, const Self* self, const TypeFacts& facts, Operation operation)
      : Family(provider, self),
        TypeFacts(facts),
        key_table_(key_functions(
            [](void* context) { return family<Self>(as<Provider>(context)).new_key(); },
            [](void* context, int selection, const OSSL_PARAM* params) {
              return family<Self>(as<Provider>(context)).start_generation(selection, params);
            },
            [](void* /*generation*/, void* context) { return family<Self>(as<Provider>(context)).recipe_params; })),
        operation_(operation) {}
  ~KeyType() = default;

 private:
  [[nodiscard]] KeyFunctions key_functions(OSSL_FUNC_keymgmt_new_fn* create, OSSL_FUNC_keymgmt_gen_init_fn* gen_init,
                                           OSSL_FUNC_keymgmt_gen_settable_params_fn* settable) const;
  [[nodiscard]] void* new_key() const;
  [[nodiscard]] void* start_generation(int selection, const OSSL_PARAM* params) const;

  [[nodiscard]] bool register_objects() const;
  [[nodiscard]] bool adopt_names();

  DispatchTable<KeyFunctions> key_table_;
  Operation operation_;
  Names<4> names_{};
  Names<1> long_name_{};
  bool needs_own_decoders_ = false;
};

// The key types that a provider instance has offered so far.
class KeyTypeList : public Family {
 public:
  static constexpr std::size_t max_types = 16;

  // Raises an error if it returns false.
  [[nodiscard]] bool enter(const KeyType& type) {
    if (count_ == max_types) return provider().fail(Reason::limit_exceeded, "more than %zu key types", max_types);
    types_[count_++] = &type;
    return true;
  }
  [[nodiscard]] std::span<const KeyType* const> types() const { return std::span{types_}.first(count_); }

 protected:
  explicit KeyTypeList(Provider& provider) : Family(provider, this) {}
  ~KeyTypeList() = default;

 private:
  std::array<const KeyType*, max_types> types_{};
  std::size_t count_ = 0;
};

}  // namespace meshcrypt::rawkey
